package io.kerf.cli.print;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jline.utils.WCWidth;

/** Measures and shapes text for a terminal, where a Chinese character takes two columns and an accent none. */
public final class Text {
    private Text() {}

    public static int width(String text) {
        return text.codePoints().map(Text::width).sum();
    }

    private static int width(int codePoint) {
        return codePoint < 0x7F ? 1 : Math.max(0, WCWidth.wcwidth(codePoint));
    }

    /** Spells out control characters, so that a file's contents cannot move the cursor or command the terminal. */
    public static String visible(String text) {
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '\n' -> out.append("\\n");
                case '\r' -> out.append("\\r");
                case '\t' -> out.append("\\t");
                default -> {
                    if (Character.isISOControl(c)) {
                        out.append("\\x%02X".formatted((int) c));
                    } else {
                        out.append(c);
                    }
                }
            }
        }
        return out.toString();
    }

    /** The text if it fits, or else its start and an ellipsis. */
    public static String cut(String text, int columns) {
        return width(text) <= columns ? text : text.substring(0, fitting(text, 0, columns - 1)) + "…";
    }

    /** The text if it fits, or else an ellipsis and its end. */
    public static String cutStart(String text, int columns) {
        String backwards = new StringBuilder(text).reverse().toString();
        return new StringBuilder(cut(backwards, columns)).reverse().toString();
    }

    public static String padRight(String text, int columns) {
        return text + " ".repeat(Math.max(0, columns - width(text)));
    }

    public static String padLeft(String text, int columns) {
        return " ".repeat(Math.max(0, columns - width(text))) + text;
    }

    /** Breaks text at spaces, and inside a word only if it is longer than a line. */
    public static List<String> wrap(String text, int columns) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        do {
            int end = fitting(text, start, Math.max(2, columns));
            int space = start
                    + text.substring(start, Math.min(end + 1, text.length())).lastIndexOf(' ');
            boolean atSpace = end < text.length() && space > start;
            lines.add(text.substring(start, atSpace ? space : end));
            start = atSpace ? space + 1 : end;
        } while (start < text.length());
        return lines;
    }

    private static int fitting(String text, int start, int columns) {
        int end = start;
        for (int used = 0; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            used += width(text.codePointAt(end));
            if (used > columns) {
                break;
            }
        }
        return end;
    }

    /** A qualified path, shortened if it lies under the working directory. */
    public static String path(String qualified) {
        String here = "file:" + System.getProperty("user.dir") + "/";
        return visible(qualified.startsWith(here) ? qualified.substring(here.length()) : qualified);
    }

    /** Such as "1 file" and "20,000 files". */
    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** Such as "512 B" and "1.5 MiB". */
    public static String size(long bytes) {
        int unit = (Long.SIZE - 1 - Long.numberOfLeadingZeros(Math.max(1, bytes))) / 10;
        if (unit == 0) {
            return bytes + " B";
        }
        String number = String.format(Locale.ROOT, "%.1f", (double) bytes / (1L << (10 * unit)));
        return number.replace(".0", "") + " " + "KMGTPE".charAt(unit - 1) + "iB";
    }

    /** A bar of up to {@code columns} blocks, in eighths of a block. Anything above nothing shows. */
    public static String bar(double fraction, int columns) {
        int eighths = (int) Math.ceil(Math.clamp(fraction, 0, 1) * columns * 8);
        return "█".repeat(eighths / 8) + (eighths % 8 == 0 ? "" : "▏▎▍▌▋▊▉".charAt(eighths % 8 - 1));
    }
}
