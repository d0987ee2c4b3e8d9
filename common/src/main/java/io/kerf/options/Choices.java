package io.kerf.options;

/** The values of the options that take one of a few words. */
public final class Choices {
    private Choices() {}

    public enum Mode {
        FAILFAST,
        PERMISSIVE,
        DROPMALFORMED
    }

    public enum Trim {
        NONE,
        LEFT,
        RIGHT,
        BOTH;

        public boolean left() {
            return this == LEFT || this == BOTH;
        }

        public boolean right() {
            return this == RIGHT || this == BOTH;
        }
    }

    public enum Sign {
        TEXT,
        OVERPUNCH
    }

    public enum WidthUnit {
        BYTES,
        CHARS
    }

    public enum ExtraFields {
        ERROR,
        IGNORE,
        REST
    }

    public enum MissingFields {
        ERROR,
        NULL
    }

    public enum EmptyRows {
        KEEP,
        SKIP
    }

    public enum FloatFormat {
        IBM,
        IEEE
    }

    public enum Codec {
        NONE,
        GZIP,
        BZIP2,
        ZSTD,
        LZ4,
        SNAPPY,
        DEFLATE
    }

    public enum Align {
        LEFT,
        RIGHT
    }
}
