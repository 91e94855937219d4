package akin.loader;

import akin.core.Reporter;
import akin.jena.Tdb2Quads;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.Function;
import org.apache.commons.io.FileUtils;
import org.apache.jena.atlas.AtlasException;
import org.apache.jena.dboe.DBOpEnvException;
import org.apache.jena.dboe.base.file.Location;
import org.apache.jena.dboe.base.file.ProcessFileLock;
import org.apache.jena.dboe.sys.Names;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.tdb2.sys.DatabaseConnection;
import org.apache.jena.tdb2.sys.DatabaseOps;
import org.apache.jena.tdb2.sys.StoreConnection;
import org.apache.jena.tdb2.sys.TDBInternal;

/**
 * Writes a store's whole content anew, as compaction does. TDB2 opens the folder {@code Data-N} with the greatest number, so
 * a new one takes effect whole, with one rename, or not at all.
 */
final class Generations {
    private static final String STAGING = ".packing";
    private static final String PREFIX = "Data-";

    private Generations() {}

    /** Changes an empty dataset, and makes a store of that. */
    static <T> T first(Path folder, Function<DatasetGraph, T> change, Reporter reporter) {
        Store.requireStoreOrEmpty(folder);
        DatasetGraph content = Store.inMemory();
        T result = change.apply(content);
        try {
            Files.createDirectories(folder);
            ProcessFileLock lock = DatabaseConnection.lockForLocation(Location.create(folder));
            lock.lockEx();
            try {
                install(content, folder, 1, reporter);
            } finally {
                lock.unlock();
                ProcessFileLock.release(lock);
            }
        } catch (IOException | AtlasException | DBOpEnvException e) {
            throw Store.unusable(folder, e);
        }
        return result;
    }

    /** How many quads a store has. Empty if it has more than the most, has settings of its own, or is open already. */
    static OptionalLong replaceableSize(Path folder, long most) {
        Path current = DatabaseOps.findStorageLocation(folder);
        if (StoreConnection.isSetup(Location.create(current)) || hasSettings(folder) || hasSettings(current)) {
            return OptionalLong.empty();
        }
        DatasetGraph store = Store.open(folder);
        try {
            long size = store.calculateRead(() -> Tdb2Quads.count(store, most + 1));
            return size > most ? OptionalLong.empty() : OptionalLong.of(size);
        } finally {
            TDBInternal.expel(store);
        }
    }

    private static boolean hasSettings(Path folder) {
        return Store.entries(folder).stream()
                .anyMatch(name -> name.equals(Names.TDB_CONFIG_FILE) || name.endsWith(".opt"));
    }

    /** Changes a copy of a store's content, and puts that in its place. The store is locked throughout. */
    static <T> T next(Path folder, Function<DatasetGraph, T> change, Reporter reporter) {
        DatasetGraph store = Store.open(folder);
        Path current = DatabaseOps.findStorageLocation(folder);
        T result;
        try {
            DatasetGraph content = Store.inMemory();
            store.executeRead(() -> {
                Tdb2Quads.forEach(store, content::add);
                content.prefixes().putAll(store.prefixes());
            });
            result = change.apply(content);
            install(
                    content,
                    folder,
                    Integer.parseInt(current.getFileName().toString().substring(PREFIX.length())) + 1,
                    reporter);
        } catch (IOException | AtlasException | DBOpEnvException e) {
            throw Store.unusable(folder, e);
        } finally {
            TDBInternal.expel(store);
        }
        if (!FileUtils.deleteQuietly(current.toFile())) {
            reporter.warn(current + " holds the store as it was before this load, and can be deleted");
        }
        return result;
    }

    private static void install(DatasetGraph content, Path folder, int number, Reporter reporter) throws IOException {
        Path staging = folder.resolve(STAGING);
        try {
            // A load that was killed may have left one.
            FileUtils.deleteDirectory(staging.toFile());
            Packer.pack(content, staging, reporter);
            Path packed = staging.resolve(name(1));
            for (String file : Store.entries(packed)) {
                try (FileChannel channel = FileChannel.open(packed.resolve(file), StandardOpenOption.WRITE)) {
                    channel.force(true);
                }
            }
            Files.move(packed, folder.resolve(name(number)), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            FileUtils.deleteQuietly(staging.toFile());
        }
    }

    private static String name(int number) {
        return String.format(Locale.ROOT, PREFIX + "%04d", number);
    }
}
