package akin.loader;

import akin.core.BadDataException;
import akin.core.Reporter;
import akin.jena.MemoryDataset;
import akin.jena.Tdb2Aborts;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.jena.atlas.AtlasException;
import org.apache.jena.dboe.DBOpEnvException;
import org.apache.jena.dboe.base.file.Location;
import org.apache.jena.dboe.sys.Names;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.Txn;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.TDB2;

/** Opens TDB2 stores, with the union of their named graphs as the default graph of queries. */
public final class Store {
    /** TDB2 keeps the data in a folder with this name and a number. */
    static final String GENERATION = "Data-";

    private static final long BYTES_FOR_ANY_LOAD = 1 << 20;
    private static final long BYTES_PER_QUAD = 400;

    private Store() {}

    public static DatasetGraph open(Path folder) {
        if (!exists(folder)) {
            throw new BadDataException(
                    folder + ": no store is there; make one with 'akin load FILE --store " + folder + "'");
        }
        return connect(folder);
    }

    public static DatasetGraph openOrCreate(Path folder) {
        requireStoreOrEmpty(folder);
        return connect(folder);
    }

    /** TDB2 maps its files into memory, and a mapped write to a full disk fails late and obscurely. So this looks first. */
    static void requireRoom(Path folder, long quads) {
        if (quads > roomOnDisk(folder)) {
            throw new BadDataException(folder + ": the disk is full; this load needs about "
                    + FileUtils.byteCountToDisplaySize(BYTES_FOR_ANY_LOAD + BYTES_PER_QUAD * quads) + ", and "
                    + FileUtils.byteCountToDisplaySize(freeBytes(folder)) + " is free");
        }
    }

    /** How many quads a load may write. */
    static long roomOnDisk(Path folder) {
        return Math.floorDiv(freeBytes(folder) - BYTES_FOR_ANY_LOAD, BYTES_PER_QUAD);
    }

    private static long freeBytes(Path folder) {
        File existing = Stream.iterate(folder.toAbsolutePath(), Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElseThrow()
                .toFile();
        // A file system that doesn't know its size says 0.
        return existing.getTotalSpace() > 0 ? existing.getUsableSpace() : Long.MAX_VALUE;
    }

    /** A dataset that is quick to fill, and has no rollback. */
    public static DatasetGraph inMemory() {
        return new MemoryDataset();
    }

    static void requireStoreOrEmpty(Path folder) {
        if (!exists(folder)
                && Files.exists(folder)
                && !(Files.isDirectory(folder) && entries(folder).isEmpty())) {
            throw new BadDataException(folder + ": this is neither a TDB2 store nor an empty folder");
        }
    }

    /**
     * A store that ends with this process. TDB2's own in-memory form copies every block that it reads, so this one has
     * files. They are deleted while open, where the system allows it, so that not even a killed process leaves them.
     */
    public static DatasetGraph temporary() {
        return temporary(inMemory(), warning -> {});
    }

    /** The same, with a copy of a dataset. */
    public static DatasetGraph temporary(DatasetGraph content, Reporter reporter) {
        Path folder = Uncheck.get(() -> Files.createTempDirectory("akin"));
        if (!content.isEmpty()) {
            Packer.pack(content, folder, reporter);
        }
        DatasetGraph store = connect(folder);
        if (!FileUtils.deleteQuietly(folder.toFile())) {
            Uncheck.run(() -> FileUtils.forceDeleteOnExit(folder.toFile()));
        }
        return store;
    }

    static boolean exists(Path folder) {
        return Files.isDirectory(folder) && generations(folder).findAny().isPresent();
    }

    static Stream<Path> generations(Path folder) {
        return entries(folder).stream()
                .filter(name -> name.matches(GENERATION + "\\d+"))
                .map(folder::resolve);
    }

    /** Whether another tool has left triples in the stored default graph, where the union hides them. */
    public static boolean hidesTriples(DatasetGraph store) {
        return Txn.calculateRead(store, () -> {
            try (Stream<Triple> triples = store.getDefaultGraph().stream()) {
                return triples.anyMatch(
                        triple -> !triple.getPredicate().toString().startsWith(LoadRecord.NAMESPACE));
            }
        });
    }

    private static DatasetGraph connect(Path folder) {
        try {
            Files.createDirectories(folder);
            DatasetGraph store = DatabaseMgr.connectDatasetGraph(Location.create(folder));
            Tdb2Aborts.guard(store);
            store.getContext().set(TDB2.symUnionDefaultGraph, true);
            store.executeRead(() -> LoadRecord.requireKnownFormat(store, folder.toString()));
            return store;
        } catch (IOException | AtlasException | DBOpEnvException e) {
            throw unusable(folder, e);
        }
    }

    /** An {@link InternalError} is how the JVM tells of a mapped write that failed. */
    static boolean isDiskFull(Throwable error) {
        return ExceptionUtils.stream(error)
                .anyMatch(each -> String.valueOf(each.getMessage())
                        .matches("(?s).*(No space left|Disk quota|unsafe memory access).*"));
    }

    static BadDataException unusable(Path folder, Throwable error) {
        String cause = "the store can't be opened: " + error.getMessage();
        if (isDiskFull(error)) {
            cause = "the disk is full, so nothing is loaded";
        } else if (cause.contains("Failed to get a lock")) {
            cause = "the store is in use by another process, such as 'akin serve'; stop that first";
        }
        return new BadDataException(folder + ": " + cause, error);
    }

    static List<String> entries(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(entry -> entry.getFileName().toString())
                    .filter(name ->
                            !name.equals("lost+found") && !name.equals(Names.TDB_LOCK_FILE) && !name.startsWith("."))
                    .toList();
        } catch (IOException e) {
            throw new BadDataException(folder + ": the folder can't be read", e);
        }
    }
}
