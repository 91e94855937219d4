package akin.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;

/** Made-up hierarchies, each with a size that users might bring. */
enum Shapes {
    /** About as deep as GO, and with as many parents for each term, which lie near each other. */
    DAG(47_000),
    TREE(100_000),
    CHAIN(1_000),
    STAR(10_000);

    private static final int DAG_CHILDREN = 3;
    private static final int DAG_NEAR = 9;
    private static final int TREE_CHILDREN = 8;

    private final int usualSize;

    Shapes(int usualSize) {
        this.usualSize = usualSize;
    }

    /** Writes a table of child and parent, at some multiple of the usual size. */
    Path write(Path folder, double times) throws IOException {
        int size = Math.max(2, (int) (times * usualSize));
        Path file = folder.resolve(name().toLowerCase(Locale.ROOT) + "-" + size + ".csv");
        Random random = new Random(size);
        try (Writer table = Files.newBufferedWriter(file)) {
            table.write("child,parent\n");
            for (int term = 1; term < size; term++) {
                table.write("X:" + term + "," + parents(term, random) + "\n");
            }
        }
        return file;
    }

    private String parents(int term, Random random) {
        int first =
                switch (this) {
                    case DAG -> (term - 1) / DAG_CHILDREN;
                    case TREE -> (term - 1) / TREE_CHILDREN;
                    case CHAIN -> term - 1;
                    case STAR -> 0;
                };
        return "X:" + first
                + (this == DAG && random.nextInt(4) > 0
                        ? "|X:" + Math.max(0, first - random.nextInt(1, DAG_NEAR))
                        : "");
    }
}
