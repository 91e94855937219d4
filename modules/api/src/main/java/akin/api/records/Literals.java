package akin.api.records;

import akin.core.BadDataException;
import akin.records.Label;
import akin.records.Label.Kind;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Set;
import java.util.TimeZone;
import java.util.regex.Pattern;
import javax.xml.datatype.DatatypeConstants;
import javax.xml.datatype.DatatypeFactory;
import javax.xml.datatype.XMLGregorianCalendar;

/** Turns literals into labels, so that those with the same value are equal. */
public final class Literals {
    public static final String XSD = "http://www.w3.org/2001/XMLSchema#";

    private static final Set<String> NUMBERS = Set.of(("decimal double float integer long int short byte unsignedLong"
                    + " unsignedInt unsignedShort unsignedByte positiveInteger negativeInteger nonNegativeInteger"
                    + " nonPositiveInteger")
            .split(" "));
    private static final Set<String> DATES = Set.of("dateTime", "dateTimeStamp", "date", "gYearMonth", "gYear", "time");
    private static final Set<String> STRINGS = Set.of("string", "normalizedString", "token");
    private static final int MOST_ZEROS = 400;

    /** With a leading zero it is a code. */
    private static final Pattern NUMBER = Pattern.compile("[+-]?((0|[1-9]\\d*)(\\.\\d+)?|\\.\\d+)([eE][+-]\\d{1,3})?");

    private static final Pattern THOUSANDS_OR_FRACTION = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");
    private static final Pattern POINT_MAY_GROUP = Pattern.compile("[+-]?[1-9]\\d{0,2}\\.\\d{3}");
    private static final Pattern COMMAS_GROUP = Pattern.compile("[+-]?[1-9]\\d{0,2}(,\\d{3})++(\\.\\d+)?");
    private static final Pattern SPACES_GROUP = Pattern.compile("[+-]?[1-9]\\d{0,2}([\\h']\\d{3})++([.,]\\d+)?");
    private static final Pattern COMMA_IS_POINT = Pattern.compile("[+-]?(\\d+|[1-9]\\d{0,2}(\\.\\d{3})++),\\d+");
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
    private static final Pattern DATE_TIME =
            Pattern.compile(DATE + "[T ]\\d\\d:\\d\\d:\\d\\d(\\.\\d+)?(Z|[+-]\\d\\d:\\d\\d)?");

    private Literals() {}

    /**
     * A literal of RDF. One that is ill-formed equals only its own spelling.
     *
     * @param type a datatype's IRI, or @ and a language
     */
    public static Label of(String text, String type) {
        String name = type.startsWith(XSD) ? type.substring(XSD.length()) : "";
        if (type.startsWith("@") || STRINGS.contains(name)) {
            return Label.ofLiteral(
                    Kind.TEXT, text, name.isEmpty() ? type.toLowerCase(Locale.ROOT) : XSD + "string", Double.NaN);
        }
        try {
            if (NUMBERS.contains(name)) {
                return number(new BigDecimal(text.strip()).stripTrailingZeros());
            }
            return DATES.contains(name) ? date(text.strip()) : other(canonical(text, name), type);
        } catch (IllegalArgumentException | IllegalStateException | DateTimeParseException e) {
            return other(text, type);
        }
    }

    /**
     * Text with no stated type: a number, an ISO date, or else a string.
     *
     * @throws BadDataException if it could be either of two numbers
     */
    public static Label guess(String written) {
        String text = Normalizer.normalize(written, Normalizer.Form.NFC);
        if (THOUSANDS_OR_FRACTION.matcher(text).matches()) {
            throw new BadDataException("'" + text + "' could be " + text.replace(",", "") + " or "
                    + text.replace(',', '.') + "; write the one that you mean");
        }
        String number = text.replace('\u2212', '-');
        if (SPACES_GROUP.matcher(number).matches()) {
            number = number.replaceAll("[\\h']", "").replace(',', '.');
        } else if (COMMAS_GROUP.matcher(number).matches()) {
            number = number.replace(",", "");
        } else if (COMMA_IS_POINT.matcher(number).matches()) {
            number = number.replace(".", "").replace(',', '.');
        }
        if (NUMBER.matcher(number).matches()) {
            return of(number, XSD + "decimal");
        }
        String dashed = text.replace('/', '-');
        if (DATE_TIME.matcher(dashed).matches()) {
            return of(dashed.replace(' ', 'T'), XSD + "dateTime");
        }
        return DATE.matcher(dashed).matches() ? of(dashed, XSD + "date") : of(text, XSD + "string");
    }

    static boolean hasDecimalComma(String text) {
        return COMMA_IS_POINT.matcher(text).matches()
                && !COMMAS_GROUP.matcher(text).matches();
    }

    /** Whether a number would be a thousand times greater to those who write a decimal comma. */
    static boolean pointMayGroup(String text) {
        return POINT_MAY_GROUP.matcher(text).matches();
    }

    private static Label number(BigDecimal value) {
        if (Math.abs(value.scale()) > MOST_ZEROS || Double.isInfinite(value.doubleValue())) {
            return other(value.toString(), XSD + "double");
        }
        return Label.ofLiteral(
                Kind.NUMBER,
                value.toPlainString(),
                XSD + (value.scale() > 0 ? "decimal" : "integer"),
                value.doubleValue());
    }

    /** A time with no zone lies where it would in UTC. */
    private static Label date(String text) {
        XMLGregorianCalendar date = DatatypeFactory.newDefaultInstance().newXMLGregorianCalendar(text);
        String name = date.getXMLSchemaType().getLocalPart();
        boolean zoned = date.getTimezone() != DatatypeConstants.FIELD_UNDEFINED;
        if (name.equals("dateTime") || name.equals("time")) {
            BigDecimal fraction = date.getFractionalSecond();
            date.setFractionalSecond(fraction == null || fraction.signum() == 0 ? null : fraction.stripTrailingZeros());
            date = zoned ? date.normalize() : date;
        }
        if (name.equals("time")) {
            return other(date.toXMLFormat(), XSD + name);
        }
        long position = date.toGregorianCalendar(zoned ? null : TimeZone.getTimeZone("UTC"), Locale.ROOT, null)
                .getTimeInMillis();
        return Label.ofLiteral(Kind.DATE, date.toXMLFormat(), XSD + name, (double) position);
    }

    private static String canonical(String text, String datatype) {
        return switch (datatype) {
            case "boolean" -> text.equals("1") ? "true" : text.equals("0") ? "false" : text;
            case "duration", "dayTimeDuration" -> Duration.parse(text).toString();
            default -> text;
        };
    }

    private static Label other(String text, String type) {
        return Label.ofLiteral(Kind.OTHER, text, type, Double.NaN);
    }
}
