package io.kerf.table;

import static io.kerf.options.Format.FIXEDWIDTH;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** Spells values as a mainframe stores them, in the plainest way, and reads files by a copybook's text. */
final class Mainframe {
    static final Charset EBCDIC = Charset.forName("IBM037");

    private Mainframe() {}

    static String[] settings(String copybook, String... others) {
        return Stream.concat(Stream.of("copybook=record.cpy", "layoutText=" + copybook), Stream.of(others))
                .toArray(String[]::new);
    }

    static List<List<Object>> read(String copybook, String schema, byte[] bytes, String... others) {
        return Reads.read(FIXEDWIDTH, schema, bytes, settings(copybook, others));
    }

    static byte[] text(String text) {
        return text.getBytes(EBCDIC);
    }

    static byte[] hex(String hex) {
        return HexFormat.of().parseHex(hex.replace(" ", ""));
    }

    static byte[] packed(BigInteger value, int digits) {
        return hex(("%0" + (digits | 1) + "d%s").formatted(value.abs(), value.signum() < 0 ? "D" : "C"));
    }

    static byte[] binary(BigInteger value, int length) {
        return hex(("%0" + 2 * length + "x").formatted(value.mod(BigInteger.ONE.shiftLeft(8 * length))));
    }

    static byte[] rdw(byte[] record) {
        return join(binary(BigInteger.valueOf(record.length + 4), 2), new byte[2], record);
    }

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Stream.of(parts).forEach(out::writeBytes);
        return out.toByteArray();
    }
}
