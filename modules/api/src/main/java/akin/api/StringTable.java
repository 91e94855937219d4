package akin.api;

import java.util.Arrays;
import java.util.List;

/** Numbers distinct strings from 0, in the order of their arrival, with no object for each entry. */
final class StringTable {
    static final int ABSENT = -1;

    private String[] strings = new String[8];
    private int size;

    /** A string's hash in the upper half and its number plus 1 in the lower; 0 is a free slot. */
    private long[] slots = new long[16];

    int size() {
        return size;
    }

    String get(int number) {
        return strings[number];
    }

    List<String> asList() {
        return Arrays.asList(strings).subList(0, size);
    }

    int find(String string) {
        return (int) slots[slot(string)] - 1;
    }

    /** The string's number, which is new if the string is. */
    int add(String string) {
        int known = find(string);
        if (known != ABSENT) {
            return known;
        }
        if (size == strings.length) {
            strings = Arrays.copyOf(strings, 2 * size);
            slots = new long[2 * strings.length];
            for (int number = 0; number < size; number++) {
                place(number);
            }
        }
        strings[size] = string;
        place(size);
        return size++;
    }

    private void place(int number) {
        slots[slot(strings[number])] = (long) strings[number].hashCode() << Integer.SIZE | (number + 1);
    }

    private int slot(String string) {
        int hash = string.hashCode();
        int mask = slots.length - 1;
        // Ids that differ in their last digit have neighbouring hashes, which a multiplication spreads out.
        int slot = (hash * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(mask);
        while (slots[slot] != 0
                && ((int) (slots[slot] >> Integer.SIZE) != hash || !string.equals(strings[(int) slots[slot] - 1]))) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
