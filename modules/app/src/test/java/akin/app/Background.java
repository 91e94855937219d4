package akin.app;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;

/** A server that a test runs as a process of its own, on loopback. */
record Background(Process process, int port, Path log) implements AutoCloseable {
    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** Returns once the port is open. */
    static Background start(ProcessBuilder command, int port) throws IOException {
        Path log = Files.createTempFile(command.directory().toPath(), "server", ".log");
        Background server = new Background(
                command.redirectErrorStream(true).redirectOutput(log.toFile()).start(), port, log);
        Instant deadline = Instant.now().plus(Duration.ofMinutes(3));
        while (!isOpen(port)) {
            if (!server.process.isAlive() || Instant.now().isAfter(deadline)) {
                server.close();
                throw new AssertionError("the server did not start:\n" + Files.readString(log));
            }
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
        }
        return server;
    }

    Http http(String dataset) {
        return new Http("http://localhost:" + port + dataset);
    }

    private static boolean isOpen(int port) {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroy);
        process.destroy();
        process.onExit().join();
    }
}
