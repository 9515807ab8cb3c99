FROM eclipse-temurin:17.0.15_6-jdk-noble AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2 ./mvnw -B -ntp package -Dquick -Dmaven.test.skip

# One image holds the command and the three services. Its first argument picks one.
FROM eclipse-temurin:17.0.15_6-jre-noble
COPY --from=build /src/simulator-service/target/quarkus-app /opt/netloom/simulator
COPY --from=build /src/sink-service/target/quarkus-app /opt/netloom/sink
COPY --from=build /src/mlready-service/target/quarkus-app /opt/netloom/mlready
COPY --from=build /src/console/target/lib /opt/netloom/console/lib
COPY --from=build /src/console/target/netloom-console.jar /opt/netloom/console/netloom-console.jar
COPY --from=build /src/dist/bin /opt/netloom/bin
COPY --from=build /src/dist/conf /opt/netloom/conf
COPY --from=build /src/deploy/entrypoint /opt/netloom/entrypoint
COPY --from=build /src/deploy/healthy /opt/netloom/healthy
USER 1000:1000
ENTRYPOINT ["/opt/netloom/entrypoint"]
