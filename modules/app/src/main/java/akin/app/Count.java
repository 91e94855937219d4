package akin.app;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an argument that must be a whole number above 0. */
final class Count implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
        if (!text.matches("0*[1-9][0-9]{0,8}")) {
            throw new TypeConversionException("it must be a whole number from 1 to 999999999, not '" + text + "'");
        }
        return Integer.valueOf(text);
    }
}
