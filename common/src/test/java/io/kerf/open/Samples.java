package io.kerf.open;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.plan.SimulatedFileSystem;
import io.kerf.plan.Slice;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Seeded data, and short ways to pack and read it. */
final class Samples {
    private Samples() {}

    interface Encoder {
        OutputStream wrap(OutputStream out) throws IOException;
    }

    static byte[] text(int length) {
        Random random = new Random(length);
        StringBuilder text = new StringBuilder();
        while (text.length() < length) {
            text.append(random.nextInt(100_000)).append(",name").append(" ".repeat(random.nextInt(9)));
            text.append('\n');
        }
        return text.substring(0, length).getBytes(UTF_8);
    }

    static byte[] noise(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    static byte[] encode(Encoder encoder, byte[] plain) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = encoder.wrap(bytes)) {
            out.write(plain);
        }
        return bytes.toByteArray();
    }

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            bytes.writeBytes(part);
        }
        return bytes.toByteArray();
    }

    /** The plain bytes of each input, by its name within the file system. */
    static Map<String, byte[]> read(SimulatedFileSystem fs, String path, byte[] stored) throws IOException {
        Map<String, byte[]> contents = new LinkedHashMap<>();
        try (Inputs inputs = new Inputs(List.of(Slice.whole(fs.put(path, stored))), fs.getConf(), false)) {
            for (Input input = inputs.next(); input != null; input = inputs.next()) {
                contents.put(
                        input.name().substring(fs.getUri().toString().length()),
                        input.from(0).readAllBytes());
            }
        }
        return contents;
    }
}
