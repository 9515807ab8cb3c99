"""A broker and services as processes of their own."""

import os

from harness import Bench, Child, Skip


class Stack:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self.out, self.broker_data = bench.folder(), bench.folder()
        self.broker = bench.start(bench.netloom("broker", "--port", 0, "--data", self.broker_data))
        self.bootstrap = f"127.0.0.1:{self.broker.port()}"
        self._services: list[Child] = []

    def service(self, name: str, *options: str, **settings: str) -> Child:
        root = self._bench.root
        jar = root / f"{name}-service/target/quarkus-app/quarkus-run.jar"
        if not jar.exists():
            raise Skip(f"{jar} is missing. Build it with ./mvnw package -DskipTests")
        settings = {"NETLOOM_BOOTSTRAP": self.bootstrap, "NETLOOM_OUTPUT": str(self.out), **settings}
        if options:
            settings["JAVA_OPTS"] = " ".join([os.environ.get("JAVA_OPTS", ""), *options])
        service = self._bench.start([root / "dist/bin/netloom-service", name], settings)
        self._services.append(service)
        service.wait_until(lambda: "Connected to Kafka" in service.output())
        return service

    def stop(self) -> None:
        for child in [*self._services, self.broker]:
            child.stop()
