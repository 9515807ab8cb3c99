package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.bucket.LastingPorts;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** A real Kubernetes API server and its etcd, on loopback. It has no controllers and no nodes, so it runs nothing. */
final class KubeApiServer implements AutoCloseable {
    private final List<Child> processes = new ArrayList<>();
    private final String token = UUID.randomUUID().toString();
    private final Path folder;
    private final Path certificate;
    private final String address;
    private final HttpClient http;

    KubeApiServer(Path folder) throws IOException, GeneralSecurityException {
        String etcd = InstalledTools.find("etcd");
        String apiServer = InstalledTools.find("kube-apiserver");
        List<Integer> ports = LastingPorts.pick(3);
        this.folder = folder;
        certificate = folder.resolve("certificates/apiserver.crt");
        address = "https://127.0.0.1:" + ports.get(0);
        try {
            String storage = "http://127.0.0.1:" + ports.get(1);
            startEtcd(etcd, storage, "http://127.0.0.1:" + ports.get(2));
            Child server = startApiServer(apiServer, storage, ports.get(0));
            // It writes its key after its certificate.
            Waits.until(() -> running(server) && Files.exists(certificate.resolveSibling("apiserver.key")));
            http = HttpClient.newBuilder().sslContext(trusting(certificate)).build();
            Waits.until(() -> running(server) && answers("/readyz"));
        } catch (IOException | GeneralSecurityException | RuntimeException | AssertionError e) {
            close();
            throw e;
        }
    }

    private void startEtcd(String program, String clients, String peers) {
        List<String> command = List.of(
                program,
                "--data-dir=" + folder.resolve("etcd"),
                "--listen-client-urls=" + clients,
                "--advertise-client-urls=" + clients,
                "--listen-peer-urls=" + peers,
                "--initial-advertise-peer-urls=" + peers,
                "--initial-cluster=default=" + peers);
        processes.add(new Child("etcd", command, Map.of()));
    }

    private Child startApiServer(String program, String storage, int port)
            throws IOException, GeneralSecurityException {
        byte[] key = KeyPairGenerator.getInstance("RSA")
                .generateKeyPair()
                .getPrivate()
                .getEncoded();
        Path keyFile = Files.writeString(
                folder.resolve("accounts.key"),
                "-----BEGIN PRIVATE KEY-----\n" + Base64.getMimeEncoder().encodeToString(key)
                        + "\n-----END PRIVATE KEY-----\n");
        Path tokens = Files.writeString(folder.resolve("tokens.csv"), token + ",tester,1,system:masters\n");
        List<String> command = List.of(
                program,
                "--etcd-servers=" + storage,
                "--bind-address=127.0.0.1",
                "--secure-port=" + port,
                // It takes a loopback address as its own only if it need not publish that.
                "--advertise-address=127.0.0.1",
                "--endpoint-reconciler-type=none",
                "--cert-dir=" + certificate.getParent(),
                "--token-auth-file=" + tokens,
                "--service-account-issuer=" + address,
                "--service-account-key-file=" + keyFile,
                "--service-account-signing-key-file=" + keyFile,
                "--service-cluster-ip-range=10.0.0.0/24");
        var server = new Child("kube-apiserver", command, Map.of());
        processes.add(server);
        return server;
    }

    private static boolean running(Child server) {
        assertThat(server.alive())
                .withFailMessage(() -> "kube-apiserver ended early:\n" + server.err())
                .isTrue();
        return true;
    }

    private static SSLContext trusting(Path chain) throws IOException, GeneralSecurityException {
        KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
        trusted.load(null, null);
        try (InputStream in = Files.newInputStream(chain)) {
            for (Certificate each : CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                trusted.setCertificateEntry("certificate " + trusted.size(), each);
            }
        }
        var trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(trusted);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return context;
    }

    boolean answers(String path) throws InterruptedException {
        try {
            return get(path).statusCode() == 200;
        } catch (IOException notListening) {
            return false;
        }
    }

    HttpResponse<String> get(String path) throws IOException, InterruptedException {
        return http.send(request(path).build(), HttpResponse.BodyHandlers.ofString());
    }

    /** Under strict field validation, and in the object's namespace if it names one. */
    HttpResponse<String> create(JsonNode object) throws IOException, InterruptedException {
        String version = object.path("apiVersion").asText();
        String namespace = object.at("/metadata/namespace").asText();
        String path = (version.contains("/") ? "/apis/" : "/api/") + version
                + (namespace.isEmpty() ? "" : "/namespaces/" + namespace) + "/"
                + object.path("kind").asText().toLowerCase(Locale.ROOT) + "s";
        HttpRequest post = request(path + "?fieldValidation=Strict")
                .header("Content-Type", "application/json")
                .POST(BodyPublishers.ofString(object.toString()))
                .build();
        return http.send(post, HttpResponse.BodyHandlers.ofString());
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(address + path))
                .header("Authorization", "Bearer " + token)
                .timeout(Child.LONG);
    }

    /** A client's settings, which name this server alone. */
    Path kubeconfig() throws IOException {
        return Files.writeString(folder.resolve("kubeconfig"), """
                apiVersion: v1
                kind: Config
                clusters: [{name: test, cluster: {server: "%s", certificate-authority: "%s"}}]
                users: [{name: test, user: {token: "%s"}}]
                contexts: [{name: test, context: {cluster: test, user: test}}]
                current-context: test
                """.formatted(address, certificate, token));
    }

    @Override
    public void close() {
        processes.forEach(Child::close);
    }
}
