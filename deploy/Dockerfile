# The images, from the release archive. Run `mvn package -DskipTests`, and then in this folder:
#   docker build --target service --build-arg SERVICE=game-service -t quoridor/game-service .
#   docker build --target gateway -t quoridor/gateway .
# BASE may be any image with Java 17 or later on its PATH.
ARG BASE=eclipse-temurin:17-jre

FROM ${BASE} AS release
ADD release/target/quoridor.tar.gz /release

FROM ${BASE} AS base
USER 10001:10001
# Java reads the environment by the locale, and a plain base has only ASCII.
ENV LC_ALL=C.UTF-8
# Less inlining, for full speed sooner.
ENV JDK_JAVA_OPTIONS="-XX:MaxInlineLevel=5 -XX:InlineSmallCode=1000 -XX:FreqInlineSize=150"
EXPOSE 8080

FROM base AS gateway
COPY --from=release /release/quoridor/lib/tools /app
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=50", "-XX:+ExitOnOutOfMemoryError", "-jar", "/app/launcher.jar", "gateway", "--host", "0.0.0.0"]

FROM base AS service
ARG SERVICE
COPY --from=release /release/quoridor/lib/services/lib /app/lib
COPY --from=release /release/quoridor/lib/services/${SERVICE} /app/service
# The JVM would keep the address of a replaced gateway or database for 30 s.
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=60", "-XX:+ExitOnOutOfMemoryError", "-Dsun.net.inetaddr.ttl=1", "-Dfile.encoding=UTF-8", "-jar", "/app/service/quarkus-run.jar"]
