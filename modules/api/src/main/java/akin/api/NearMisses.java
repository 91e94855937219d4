package akin.api;

import akin.core.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds the names that someone may have meant: those a few slips away, and then those that hold all that was written. */
final class NearMisses {
    private record Miss(String name, int slips, int sharedStart) {}

    private static final int MOST_SLIPS = 3;
    private static final int LETTERS_PER_SLIP = 4;
    private static final int SHORTEST = 3;
    private static final int LONGEST = 300;
    private static final Comparator<Miss> NEAREST_FIRST = Comparator.comparingInt(Miss::slips)
            .thenComparingInt(miss -> -miss.sharedStart())
            .thenComparingInt(miss -> miss.name().length())
            .thenComparing(Miss::name);

    private NearMisses() {}

    /** Nearest first. */
    static Stream<String> among(Collection<String> names, String text, Cancellation cancellation) {
        if (text.length() < SHORTEST || text.length() > LONGEST) {
            return Stream.empty();
        }
        int allowed = Math.max(1, Math.min(MOST_SLIPS, text.length() / LETTERS_PER_SLIP));
        String unpadded = withoutPadding(text);
        List<Miss> misses = new ArrayList<>();
        for (String name : names) {
            cancellation.check();
            int slips = withoutPadding(name).equals(unpadded) ? 0 : slips(text, name, allowed);
            if (slips <= allowed || name.contains(text)) {
                misses.add(new Miss(name, slips, Arrays.mismatch(name.toCharArray(), text.toCharArray())));
            }
        }
        return misses.stream().sorted(NEAREST_FIRST).map(Miss::name);
    }

    /** GO:6915 for GO:0006915. */
    private static String withoutPadding(String id) {
        int number = id.indexOf(':') + 1;
        int end = number;
        while (end < id.length() && id.charAt(end) == '0') {
            end++;
        }
        return end == number ? id : id.substring(0, number) + id.substring(end);
    }

    /** The fewest letters to add, drop, change or swap; or one more than is allowed. */
    private static int slips(String text, String name, int allowed) {
        if (Math.abs(text.length() - name.length()) > allowed) {
            return allowed + 1;
        }
        int[][] rows = new int[3][name.length() + 1];
        Arrays.setAll(rows[0], column -> column);
        for (int i = 1; i <= text.length(); i++) {
            int[] row = rows[i % 3];
            int[] above = rows[(i - 1) % 3];
            row[0] = i;
            int least = i;
            for (int j = 1; j <= name.length(); j++) {
                row[j] = Math.min(
                        Math.min(above[j], row[j - 1]) + 1,
                        above[j - 1] + (text.charAt(i - 1) == name.charAt(j - 1) ? 0 : 1));
                if (i > 1
                        && j > 1
                        && text.charAt(i - 1) == name.charAt(j - 2)
                        && text.charAt(i - 2) == name.charAt(j - 1)) {
                    row[j] = Math.min(row[j], rows[(i - 2) % 3][j - 2] + 1);
                }
                least = Math.min(least, row[j]);
            }
            if (least > allowed) {
                return allowed + 1;
            }
        }
        return Math.min(rows[text.length() % 3][name.length()], allowed + 1);
    }
}
