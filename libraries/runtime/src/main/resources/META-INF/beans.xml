<?xml version="1.0" encoding="UTF-8"?>
<!-- Quarkus looks for the shell in a library only if the library has this file. -->
<beans xmlns="https://jakarta.ee/xml/ns/jakartaee" version="4.0" bean-discovery-mode="annotated"/>
