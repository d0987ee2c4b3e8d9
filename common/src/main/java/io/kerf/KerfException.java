package io.kerf;

import org.jspecify.annotations.Nullable;

/** A failure that the user can mend. The message says where, why and what to set, and needs no stack trace. */
public final class KerfException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_QUOTATION = 80;

    public KerfException(String message) {
        super(message);
    }

    public KerfException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** A fault of a whole file. The reason is one or more sentences. */
    public static KerfException reading(String file, String reason) {
        return reading(file, reason, null);
    }

    public static KerfException reading(String file, String reason, @Nullable Throwable cause) {
        return new KerfException("Cannot read " + file + ": " + reason, cause);
    }

    /** Quotes users' text for a message: cut if long, and with control characters made visible. */
    public static String quote(String text) {
        StringBuilder out = new StringBuilder("\"");
        text.codePoints().limit(LONGEST_QUOTATION).forEach(c -> {
            switch (c) {
                case '\n' -> out.append("\\n");
                case '\r' -> out.append("\\r");
                case '\t' -> out.append("\\t");
                default -> out.append(Character.isISOControl(c) ? "\\x%02X".formatted(c) : Character.toString(c));
            }
        });
        boolean cut = text.codePointCount(0, text.length()) > LONGEST_QUOTATION;
        return out.append(cut ? "...\"" : "\"").toString();
    }
}
