package akin.taxonomy;

import akin.core.IntPairs;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Untidy hierarchies: several tops and vocabularies, implied and doubled links, equivalences, and a few cycles. */
final class RandomLinks {
    private RandomLinks() {}

    static Links of(long seed) {
        Random random = new Random(seed);
        int size = 1 + random.nextInt(random.nextBoolean() ? 15 : 260);
        List<Integer> ids = IntStream.range(0, size).boxed().collect(Collectors.toList());
        Collections.shuffle(ids, random);
        Links links = new Links(size, new IntPairs(), new IntPairs(), new IntPairs(), new IntPairs());
        double extraParents = random.nextDouble() * 0.6;
        for (int i = 0; i < size; i++) {
            links.vocabularies().add(ids.get(i), random.nextInt(3));
            boolean another = i > 0 && random.nextInt(20) > 0;
            while (another) {
                (random.nextInt(4) == 0 ? links.other() : links.isA()).add(ids.get(i), ids.get(random.nextInt(i)));
                another = random.nextDouble() < extraParents;
            }
        }
        for (int oddity = random.nextInt(4); oddity > 0; oddity--) {
            (random.nextBoolean() ? links.same() : links.isA()).add(random.nextInt(size), random.nextInt(size));
        }
        return links;
    }
}
