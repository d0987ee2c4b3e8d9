package io.kerf.table;

import static io.kerf.options.Format.FIXEDWIDTH;
import static io.kerf.table.Mainframe.binary;
import static io.kerf.table.Mainframe.join;
import static io.kerf.table.Mainframe.packed;
import static io.kerf.table.Mainframe.rdw;
import static io.kerf.table.Mainframe.text;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The contract for each way to frame a copybook's records. The oracle is the values that the file was made from. */
class MainframeContractTest {
    private static final int FILES = Integer.getInteger("kerf.contract.files", 1500) / 15;
    private static final String COPYBOOK = """
            01 R.
               05 KIND PIC X.
               05 N PIC 9.
               05 OUTER OCCURS 0 TO 3 DEPENDING ON N.
                  10 M PIC S9 COMP-3.
                  10 INNER PIC S9(4) COMP OCCURS 0 TO 2 DEPENDING ON M.
                  10 PAIR PIC X OCCURS 2.
               05 TWICE OCCURS 2.
                  10 FILLER PIC X OCCURS 0 TO 3 DEPENDING ON N.
                  10 MARK PIC 9.
               05 TAIL PIC S9(3) COMP-3.
            """;

    private final Contract contract = new Contract();

    private record Sample(ByteArrayOutputStream bytes, List<Object> row) {}

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "recordLength=40",
                "recordPrefix=rdw",
                "recordPrefix=bdw",
                "recordPrefix=le:2:2",
                "recordPrefix=be:1:3:6:inclusive"
            })
    void variableRecordsSplitExactly(String framing) {
        for (int seed = 0; seed < FILES; seed++) {
            Random random = new Random(seed);
            List<Sample> samples = several(random.nextInt(12), () -> sample(random));
            int skipRows = random.nextInt(3) == 0 ? random.nextInt(4) : 0;
            int skipFooter = random.nextInt(3) == 0 ? random.nextInt(4) : 0;
            int skipBytes = random.nextInt(3) == 0 ? 5 : 0;
            boolean typed = random.nextBoolean();
            boolean parents = typed && random.nextInt(3) == 0;
            List<String> settings = new ArrayList<>(
                    List.of("skipRows=" + skipRows, "skipFooter=" + skipFooter, "skipBytes=" + skipBytes));
            settings.addAll(framing.isEmpty() ? List.of() : List.of(framing));
            settings.addAll(typed ? List.of("recordTypeField=kind", "recordType=D") : List.of());
            settings.addAll(parents ? List.of("parents=H") : List.of());

            List<List<Object>> rows = new ArrayList<>();
            List<Object> parent = null;
            for (int i = skipRows; i < samples.size() - skipFooter; i++) {
                List<Object> row = new ArrayList<>(samples.get(i).row());
                if (typed && row.getFirst().equals("H")) {
                    parent = row;
                    continue;
                } else if (parents) {
                    row.add(parent);
                }
                rows.add(row);
            }
            byte[] bytes = join(new byte[skipBytes], frame(framing, samples, random));
            boolean cutShort = !rows.isEmpty() && skipFooter == 0 && random.nextInt(6) == 0;
            Table table = Reads.table(
                    Reads.options(FIXEDWIDTH, Mainframe.settings(COPYBOOK, settings.toArray(String[]::new))),
                    null,
                    List.of());
            contract.check(
                    table,
                    "part",
                    cutShort ? Arrays.copyOf(bytes, bytes.length - 1) : bytes,
                    cutShort ? Optional.empty() : Optional.of(rows));
        }
        contract.assertExercised();
    }

    private static byte[] frame(String framing, List<Sample> samples, Random random) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ByteArrayOutputStream block = new ByteArrayOutputStream();
        for (int i = 0; i < samples.size(); i++) {
            byte[] record = samples.get(i).bytes().toByteArray();
            byte length = (byte) record.length;
            block.writeBytes(
                    switch (framing) {
                        case "" -> record;
                        case "recordLength=40" -> Arrays.copyOf(record, 40);
                        case "recordPrefix=le:2:2" -> join(new byte[] {7, 7, length, 0}, record);
                        case "recordPrefix=be:1:3:6:inclusive" ->
                            join(new byte[] {7, 0, 0, (byte) (length + 6), 7, 7}, record);
                        default -> rdw(record);
                    });
            if (framing.endsWith("bdw") && (i == samples.size() - 1 || random.nextInt(3) == 0)) {
                byte[] extended = binary(BigInteger.valueOf(block.size() + 4).setBit(31), 4);
                file.writeBytes(random.nextBoolean() ? rdw(block.toByteArray()) : join(extended, block.toByteArray()));
                block.reset();
            }
        }
        return join(file.toByteArray(), block.toByteArray());
    }

    private static Sample sample(Random random) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        String kind = random.nextInt(4) == 0 ? "H" : "D";
        int n = random.nextInt(4);
        out.writeBytes(text(kind + n));
        List<Object> outer = several(n, () -> {
            int m = random.nextInt(3);
            out.writeBytes(packed(BigInteger.valueOf(m), 1));
            List<Long> inner = several(m, () -> random.nextLong(-9999, 10_000));
            inner.forEach(value -> out.writeBytes(binary(BigInteger.valueOf(value), 2)));
            List<String> pair = several(2, () -> Character.toString('a' + random.nextInt(26)));
            out.writeBytes(text(String.join("", pair)));
            return List.of((long) m, inner, pair);
        });
        List<Object> twice = several(2, () -> {
            long mark = random.nextInt(10);
            out.writeBytes(text("?".repeat(n) + mark));
            return List.of(mark);
        });
        long tail = random.nextInt(-999, 1000);
        out.writeBytes(packed(BigInteger.valueOf(tail), 3));
        return new Sample(out, List.of(kind, (long) n, outer, twice, tail));
    }

    private static <T> List<T> several(int count, Supplier<T> maker) {
        return Stream.generate(maker).limit(count).toList();
    }
}
