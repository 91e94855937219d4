package akin.app;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;

/** A client of a dataset that a test serves on loopback. */
record Http(String url, List<String> headers) {
    static final String PREFIXES = """
            PREFIX : <http://example.org/>
            PREFIX taxo: <urn:akin:taxo#>
            PREFIX wsim: <urn:akin:wsim#>
            PREFIX krank: <urn:akin:krank#>
            PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
            PREFIX owl: <http://www.w3.org/2002/07/owl#>
            """;

    private static final AtomicReference<HttpClient> CLIENT = new AtomicReference<>(newClient());

    Http(String url) {
        this(url, List.of("Accept", "text/csv"));
    }

    private static HttpClient newClient() {
        return HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    }

    Http with(String header, String value) {
        return new Http(
                url, Stream.concat(headers.stream(), Stream.of(header, value)).toList());
    }

    Http as(String user, String password) {
        byte[] credentials = (user + ":" + password).getBytes(StandardCharsets.UTF_8);
        return with("Authorization", "Basic " + Base64.getEncoder().encodeToString(credentials));
    }

    HttpResponse<String> query(String query) {
        return send("POST", "/sparql", "application/sparql-query", PREFIXES + query);
    }

    /** The rows of a query that must succeed, as CSV without the header. */
    List<String> rows(String query) {
        HttpResponse<String> response = query(query);
        if (response.statusCode() != 200) {
            throw new AssertionError(response.statusCode() + " " + response.body());
        }
        return response.body()
                .replace("http://example.org/", "")
                .lines()
                .skip(1)
                .toList();
    }

    HttpResponse<String> update(String update) {
        return send("POST", "/update", "application/sparql-update", PREFIXES + update);
    }

    HttpResponse<String> send(String method, String path, String type, String body) {
        return send(method, path, type, body.getBytes(StandardCharsets.UTF_8));
    }

    HttpResponse<String> send(String method, String path, String type, byte[] body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url + path).normalize())
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body))
                .header("Content-Type", type)
                .headers(headers.toArray(String[]::new))
                .build();
        try {
            HttpResponse<String> response = CLIENT.get().send(request, HttpResponse.BodyHandlers.ofString());
            // A server that refuses a request before it has read the body may close the connection unannounced.
            if (response.statusCode() >= HttpURLConnection.HTTP_BAD_REQUEST) {
                CLIENT.set(newClient());
            }
            return response;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
