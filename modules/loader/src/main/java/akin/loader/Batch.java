package akin.loader;

import akin.core.Reporter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Some files that are read together, then the imports that their catalogs place on this machine, each once. */
public final class Batch implements AutoCloseable {
    private static final int HEAP_BYTES_PER_QUAD_IN_GRAPH = 450;

    private final List<Parsed> files = new ArrayList<>();
    private final IntFunction<UUID> blankNodeScope;
    private final Reading reading;
    private final Reporter reporter;

    private Batch(IntFunction<UUID> blankNodeScope, Reading reading, Reporter reporter) {
        this.reading = reading;
        this.blankNodeScope = blankNodeScope;
        this.reporter = reporter;
    }

    /**
     * Reads every file whole.
     *
     * @param blankNodeScope for each file, by its place in the batch
     *
     */
    public static Batch read(List<Input> inputs, IntFunction<UUID> blankNodeScope, Reading reading, Reporter reporter) {
        Batch batch = new Batch(blankNodeScope, reading, reporter);
        try {
            for (Parsed named : inputs.stream().map(batch::add).toList()) {
                batch.addImports(named);
            }
            Namesakes.refuseAmong(batch.files);
            if (reading.reason()) {
                Reasoner.addInferences(batch.files, reporter);
            }
        } catch (RuntimeException e) {
            batch.close();
            throw e;
        }
        return batch;
    }

    public List<Parsed> files() {
        return Collections.unmodifiableList(files);
    }

    long size() {
        return files.stream().mapToLong(Parsed::size).sum();
    }

    /** How many more quads the heap has room for, once the files are graphs too. Negative if they don't fit. */
    long roomInMemory() {
        return Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_QUAD_IN_GRAPH - size();
    }

    /** The IRIs by which an import may name these files. */
    public Set<String> names() {
        return files.stream().flatMap(file -> file.names().stream()).collect(Collectors.toSet());
    }

    private Parsed add(Input input) {
        Parsed file = Parsed.read(input, blankNodeScope.apply(files.size()), reading.lean(), reporter);
        files.add(file);
        return file;
    }

    /** The first file's catalog serves all of its imports' imports, before their own. */
    private void addImports(Parsed first) {
        if (first.imports().isEmpty()) {
            return;
        }
        Catalog main = Catalog.beside(first.input(), reporter);
        List<Parsed> importers = new ArrayList<>(List.of(first));
        for (int i = 0; i < importers.size(); i++) {
            Parsed importer = importers.get(i);
            for (String iri : importer.imports()) {
                files.stream()
                        .filter(file -> file.names().contains(iri))
                        .findFirst()
                        .or(() -> main.find(iri)
                                .or(() -> Catalog.beside(importer.input(), reporter)
                                        .find(iri))
                                .flatMap(place -> addImport(importer, iri, place)))
                        .filter(imported -> !importers.contains(imported))
                        .ifPresent(importers::add);
            }
        }
    }

    private Optional<Parsed> addImport(Parsed importer, String iri, Path place) {
        if (!Files.isRegularFile(place)) {
            importer.warn(
                    Catalog.FILE_NAME + " places the import " + iri + " at " + place + ", where there is no file",
                    reporter);
            return Optional.empty();
        }
        Input input = Input.of(place);
        Optional<Parsed> known = files.stream()
                .filter(file -> file.input().location().normalize().equals(input.location()))
                .findFirst();
        Parsed imported = known.orElseGet(() -> add(input));
        imported.importAs(iri);
        return Optional.of(imported);
    }

    @Override
    public void close() {
        files.forEach(Parsed::close);
    }
}
