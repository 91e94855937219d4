package akin.app;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs command lines with bash, in a folder. */
record Shell(Path folder) {
    static final Path ROOT = Path.of(System.getProperty("akin.root")).normalize();

    ProcessBuilder command(String line) {
        return new ProcessBuilder("bash", "-o", "pipefail", "-c", line).directory(folder.toFile());
    }

    Run run(String line) throws IOException {
        Path err = Files.createTempFile(folder, "err", ".log");
        Process process = command(line).redirectError(err.toFile()).start();
        process.getOutputStream().close();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Run(process.onExit().join().exitValue(), out, Files.readString(err));
    }
}
