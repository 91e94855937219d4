package akin.loader;

import akin.core.Reporter;
import akin.jena.Tdb2Quads;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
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

    private static final String NODES = "nodes-data.obj";
    private static final int TEXT_BYTES_PER_QUAD = 150;
    private static final boolean POSIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("posix");

    private static final int LEAST_FOR_REWRITING = 20_000;

    /** About how many quads can be read and packed in the time that it takes to insert one. */
    private static final int REWRITTEN_PER_INSERT = 2;

    private Generations() {}

    /** Applies a batch's change to the store in a folder: by writing it anew where that is quicker, and else in place. */
    static synchronized <T> T write(Path folder, Batch batch, Function<DatasetGraph, T> change, Reporter reporter) {
        Store.requireRoom(folder, batch.size());
        long room = Math.min(batch.roomInMemory(), Store.roomOnDisk(folder) - batch.size());
        if (room >= 0 && !Store.exists(folder)) {
            return first(folder, change, reporter);
        }
        boolean mayReplace = room >= 0 && batch.size() >= LEAST_FOR_REWRITING && !isOpenInThisProcess(folder);
        DatasetGraph store = Store.openOrCreate(folder);
        return mayReplace && isReplaceable(store, folder, Math.min(room, REWRITTEN_PER_INSERT * batch.size()))
                ? next(store, folder, change, reporter)
                : change.apply(store);
    }

    private static boolean isOpenInThisProcess(Path folder) {
        return Store.generations(folder).anyMatch(each -> StoreConnection.isSetup(Location.create(each)));
    }

    /** Changes an empty dataset, and makes a store of that. */
    private static <T> T first(Path folder, Function<DatasetGraph, T> change, Reporter reporter) {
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

    /**
     * False if a store has more than the most quads, with its long texts counting for more, or if it was set up
     * in a way that a new folder would lose.
     */
    private static boolean isReplaceable(DatasetGraph store, Path folder, long most) {
        try {
            Path current = DatabaseOps.findStorageLocation(folder);
            if (hasSettings(folder) || hasSettings(current) || hasOwnPlaceOrRights(current)) {
                return false;
            }
            long size = store.calculateRead(() -> Tdb2Quads.count(store, most + 1))
                    + Files.size(current.resolve(NODES)) / TEXT_BYTES_PER_QUAD;
            return size <= most;
        } catch (IOException e) {
            throw Store.unusable(folder, e);
        }
    }

    private static boolean hasSettings(Path folder) {
        return Store.entries(folder).stream()
                .anyMatch(name -> name.equals(Names.TDB_CONFIG_FILE) || name.endsWith(".opt"));
    }

    private static boolean hasOwnPlaceOrRights(Path current) throws IOException {
        String rights = POSIX ? "posix:owner,group,permissions" : "owner:owner";
        Path fresh = Files.createDirectories(current.resolveSibling(STAGING));
        try {
            return Files.isSymbolicLink(current)
                    || !Files.readAttributes(current, rights).equals(Files.readAttributes(fresh, rights));
        } finally {
            FileUtils.deleteDirectory(fresh.toFile());
        }
    }

    /** Changes a copy of a store's content, puts that in its place, and closes the store, whose lock keeps other processes out. */
    private static <T> T next(DatasetGraph store, Path folder, Function<DatasetGraph, T> change, Reporter reporter) {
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
                    Integer.parseInt(current.getFileName().toString().substring(Store.GENERATION.length())) + 1,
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
                force(packed.resolve(file));
            }
            force(packed);
            Files.move(packed, folder.resolve(name(number)), StandardCopyOption.ATOMIC_MOVE);
            force(folder);
        } finally {
            FileUtils.deleteQuietly(staging.toFile());
        }
    }

    /** The old folder goes next, so a power cut must not take the new one. Windows can't force a folder. */
    private static void force(Path path) throws IOException {
        if (POSIX || !Files.isDirectory(path)) {
            try (FileChannel channel =
                    FileChannel.open(path, POSIX ? StandardOpenOption.READ : StandardOpenOption.WRITE)) {
                channel.force(true);
            }
        }
    }

    private static String name(int number) {
        return String.format(Locale.ROOT, Store.GENERATION + "%04d", number);
    }
}
