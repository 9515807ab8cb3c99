<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.netloom</groupId>
    <artifactId>netloom</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>netloom-mlready-service</artifactId>

  <properties>
    <quarkus.application.name>netloom-mlready</quarkus.application.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.netloom</groupId>
      <artifactId>netloom-dataset</artifactId>
    </dependency>
    <dependency>
      <groupId>io.netloom</groupId>
      <artifactId>netloom-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.netloom</groupId>
      <artifactId>netloom-bucket</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>
</project>
