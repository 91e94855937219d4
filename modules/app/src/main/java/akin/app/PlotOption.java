package akin.app;

import akin.core.BadDataException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** {@code --plot}: a picture beside a command's table. */
final class PlotOption {
    /** Refuses before any data is read. The ending also keeps a slip from writing over an input. */
    static final class SvgFile implements ITypeConverter<Path> {
        @Override
        public Path convert(String text) {
            if (!text.toLowerCase(Locale.ROOT).endsWith(".svg")) {
                throw new TypeConversionException("the picture is SVG, so give a name that ends in .svg");
            }
            Path file = Path.of(text);
            if (!Files.isDirectory(file.resolveSibling("."))) {
                throw new TypeConversionException("there is no folder " + file.getParent());
            }
            return file;
        }
    }

    @Option(
            names = "--plot",
            paramLabel = "FILE.svg",
            order = 30,
            converter = SvgFile.class,
            description = "Also draw the result in this file.")
    private @Nullable Path file;

    /** Draws only if a picture is wanted. */
    void write(Supplier<String> picture) {
        if (file != null) {
            try {
                Files.writeString(file, picture.get());
            } catch (IOException e) {
                throw new BadDataException("the picture can't be written: " + e.getMessage(), e);
            }
        }
    }

    /** For a result that has no picture. */
    void skip(Console console, String why) {
        if (file != null) {
            console.warn(file + " is not written, since " + why);
        }
    }
}
