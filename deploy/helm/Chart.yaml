apiVersion: v2
name: netloom
description: netloom's services and dashboard, for an existing Kafka and an existing bucket
type: application
version: 0.1.0
appVersion: 0.1.0
