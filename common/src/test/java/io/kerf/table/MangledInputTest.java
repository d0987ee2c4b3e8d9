package io.kerf.table;

import static io.kerf.options.Format.FIXEDWIDTH;
import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.KerfException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** However a description or its data is damaged, the outcome is rows or a KerfException. */
class MangledInputTest {
    private static final int TRIES = Integer.getInteger("kerf.contract.files", 1500);
    private static final String COPYBOOK = """
            01 R .
            05 K PIC X .
            05 N PIC 9 .
            05 A OCCURS 0 TO 2 DEPENDING ON N .
            10 M PIC S9 COMP-3 .
            10 B PIC Z9.9- OCCURS 2 DEPENDING M .
            05 C PIC S9(3)V9 COMP .
            05 D REDEFINES C .
            10 FILLER PIC 9 OCCURS 2 .
            10 E PIC S9 SIGN LEADING SEPARATE .
            88 F VALUE 'x' .
            05 G COMP-1 .
            """;
    private static final String TABLE = """
            name , start , length , end , type , record , trim
            k , 1 , 1 , , , ,
            a , 2 , , 4 , int , 1 , none
            a , 3 , * , , int , 2 , none
            b , 5 , 2 , 6 , "decimal(2,1)" , "1,2" ,
            """;

    @Test
    void aMangledCopybookOverRandomBytesGivesRowsOrAMessage() {
        mangle("copybook", COPYBOOK, List.of("floatFormat=ibm"));
    }

    @Test
    void aMangledLayoutTableOverRandomBytesGivesRowsOrAMessage() {
        mangle("layout", TABLE, List.of("encoding=IBM037"));
    }

    private static void mangle(String option, String text, List<String> base) {
        int read = 0;
        for (int seed = 0; seed < TRIES; seed++) {
            Random random = new Random(seed);
            List<String> words =
                    new ArrayList<>(List.of(text.replace("\n", " \n ").split(" +", -1)));
            for (int changes = random.nextInt(3); changes > 0; changes--) {
                String other = words.get(random.nextInt(words.size()));
                words.set(
                        random.nextInt(words.size()),
                        random.nextBoolean() ? other : other.substring(other.length() / 2));
            }
            byte[] bytes = new byte[24 * random.nextInt(8)];
            byte[] likely = Mainframe.hex("F0 F1 F2 F1 F2 1C 2C 0C 40 00 4B 60 25 D1 FF");
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = likely[random.nextInt(likely.length)];
            }
            List<String> settings = new ArrayList<>(base);
            settings.addAll(List.of(option + "=text", "layoutText=" + String.join(" ", words), "recordTypeField=k"));
            settings.add(List.of("recordLength=24", "lineSep=\\n", "skipRows=0").get(random.nextInt(3)));
            settings.add(List.of("parents=1", "recordType=1,2", "trailerType=0").get(random.nextInt(3)));
            settings.add(random.nextInt(4) == 0 ? "mode=FAILFAST" : "mode=PERMISSIVE");
            try {
                read += Reads.read(FIXEDWIDTH, null, bytes, settings.toArray(String[]::new))
                                .isEmpty()
                        ? 0
                        : 1;
            } catch (KerfException e) {
                assertThat(e).as("seed " + seed).message().doesNotContainPattern("\\bnull\\b");
            } catch (RuntimeException e) {
                throw new AssertionError("seed " + seed + ": " + settings, e);
            }
        }
        assertThat(read).isGreaterThan(TRIES / 10);
    }
}
