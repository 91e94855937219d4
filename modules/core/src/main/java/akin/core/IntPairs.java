package akin.core;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** A growing list of pairs of numbers, in one flat array. */
public final class IntPairs {
    /** Takes a pair. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int first, int second);
    }

    private int[] values = new int[16];
    private int length;

    public void add(int first, int second) {
        if (length == values.length) {
            values = Arrays.copyOf(values, 2 * length);
        }
        values[length++] = first;
        values[length++] = second;
    }

    public int size() {
        return length / 2;
    }

    public void forEach(Visitor visitor) {
        for (int i = 0; i < length; i += 2) {
            visitor.visit(values[i], values[i + 1]);
        }
    }

    /** The pairs with both numbers replaced, less those whose two numbers become the same or negative. */
    public IntPairs renumbered(IntUnaryOperator number) {
        IntPairs result = new IntPairs();
        forEach((first, second) -> {
            int a = number.applyAsInt(first);
            int b = number.applyAsInt(second);
            if (a != b && a >= 0 && b >= 0) {
                result.add(a, b);
            }
        });
        return result;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof IntPairs that && Arrays.equals(values, 0, length, that.values, 0, that.length);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }
}
