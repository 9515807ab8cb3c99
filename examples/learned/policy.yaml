command: [python, policy.py]
