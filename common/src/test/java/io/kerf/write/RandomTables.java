package io.kerf.write;

import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import io.kerf.table.Table;
import io.kerf.table.TrickleFileSystem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tables with random columns and options. Some are refused, as their options contradict each other. */
final class RandomTables {
    private static final String[] ENCODINGS = {
        "UTF-8",
        "ISO-8859-1",
        "windows-1252",
        "US-ASCII",
        "Shift_JIS",
        "GBK",
        "GB18030",
        "UTF-16",
        "UTF-16LE",
        "UTF-32LE",
        "IBM037",
        "IBM1047",
        "IBM273",
        "ISO-2022-JP",
        "x-IBM939"
    };

    private RandomTables() {}

    static Table delimited(Dice dice) {
        Map<String, String> options = new HashMap<>();
        Schema schema = columns(dice, options);
        dice.maybe(2, options, "sep", ";", "\t", "|", "||", "!@!", " ", "§", "-", ".", "0", "END", "|!", "");
        dice.maybe(3, options, "quote", "", "", "'", "§");
        dice.maybe(3, options, "escape", "\\", "\\", "\"", "@");
        dice.maybe(4, options, "extraFields", "rest", "ignore");
        dice.maybe(8, options, "missingFields", "null");
        lines(dice, options);
        return table(Format.DELIMITED, options, schema);
    }

    static Table fixedWidth(Dice dice) {
        Map<String, String> options = new HashMap<>();
        Schema schema = columns(dice, options);
        boolean ranges = dice.oneIn(3);
        int step = options.getOrDefault("encoding", "").matches("UTF-(16|32).*") ? 4 : 1;
        List<String> places = new ArrayList<>();
        int end = 0;
        for (Column column : schema.data().columns()) {
            int width = step
                    * (dice.oneIn(3)
                            ? dice.from(1, 6)
                            : column.type() instanceof Type.Timestamp ? 36 : dice.from(7, 24));
            int start = ranges ? Math.max(0, end + step * dice.pick(List.of(0, 0, 0, 0, 2, -1))) : end;
            end = start + width;
            boolean open = places.size() == schema.data().size() - 1 && dice.oneIn(3);
            places.add(ranges ? (start + 1) + "-" + (open ? "" : end) : String.valueOf(width));
            dice.maybe(6, options, "column." + column.name() + ".align", "left", "right");
            dice.maybe(4, options, "column." + column.name() + ".zeroPad", "true");
        }
        options.put(ranges ? "positions" : "widths", String.join(",", places));
        dice.maybe(3, options, "widthUnit", "bytes", "chars");
        switch (dice.below(5)) {
            case 0 -> options.put("recordLength", String.valueOf(end + step * dice.below(3)));
            case 1 -> prefix(dice, options);
            default -> lines(dice, options);
        }
        return table(Format.FIXEDWIDTH, options, schema);
    }

    /** A copybook of groups, arrays and every usage. Each DEPENDING ON has its count just before it. */
    static Table copybook(Dice dice) {
        Map<String, String> options = new HashMap<>();
        StringBuilder text = new StringBuilder("       01 R.\n");
        entries(dice, 2, text, new int[1]);
        options.put("copybook", "random.cpy");
        options.put("layoutText", text.toString());
        options.put("floatFormat", dice.pick("ibm", "ieee"));
        dice.maybe(2, options, "encoding", "US-ASCII", "IBM273", "IBM1047", "UTF-8", "Shift_JIS");
        dice.maybe(3, options, "nullValue", "0", "-1", "NA");
        switch (dice.below(5)) {
            case 0 -> options.put("recordLength", "600");
            case 1, 2 -> prefix(dice, options);
            case 3 -> options.put("lineSep", dice.pick("\n", "!@!"));
            default -> {}
        }
        return table(Format.FIXEDWIDTH, options, null);
    }

    private static void entries(Dice dice, int level, StringBuilder text, int[] names) {
        for (int count = dice.from(1, 3); count > 0; count--) {
            String start = " ".repeat(11) + "0" + level + " ";
            String name = "F" + names[0]++;
            String occurs = "";
            if (dice.oneIn(6)) {
                text.append(start + name + "-N PIC 9" + dice.pick("", " COMP-3", " COMP") + ".\n");
                occurs = " OCCURS 0 TO 3 DEPENDING ON " + name + "-N";
            } else if (dice.oneIn(8)) {
                occurs = " OCCURS 2";
            }
            text.append(start).append(name).append(occurs);
            if (level < 4 && dice.oneIn(4)) {
                text.append(".\n");
                entries(dice, level + 1, text, names);
            } else {
                text.append("\n" + " ".repeat(14) + picture(dice) + ".\n");
            }
            text.append(dice.oneIn(8) ? start + "FILLER PIC XX.\n" : "");
        }
    }

    private static String picture(Dice dice) {
        String digits = "9(" + dice.from(1, dice.oneIn(4) ? 30 : 12) + ")";
        String number = dice.pick(digits, digits, digits + "V99", "V" + digits, digits + "PP", "PP" + digits);
        return switch (dice.below(8)) {
            case 0, 1 -> "PIC X(" + dice.from(1, 12) + ")";
            case 2 -> "PIC S" + number + " SIGN " + dice.pick("LEADING", "LEADING SEPARATE", "TRAILING SEPARATE");
            case 3 ->
                "PIC "
                        + dice.pick(
                                "ZZ,ZZ9.99-",
                                "$$,$$9.99CR",
                                "+9(5)",
                                "--,--9",
                                "**,***.99DB",
                                "Z(4)",
                                "ZZZ.ZZ",
                                "+++9.9",
                                "S9(3).99",
                                "Z(4)VZZ-",
                                "99/99/99",
                                "$ZZ9B99",
                                "-$$$9");
            case 4 -> dice.pick("COMP-1", "COMP-2");
            default -> "PIC " + dice.pick("S", "S", "") + number + dice.pick("", " COMP-3", " COMP", " COMP-5");
        };
    }

    private static Schema columns(Dice dice, Map<String, String> options) {
        List<Column> columns = new ArrayList<>();
        for (int i = dice.from(1, 4); i > 0; i--) {
            Column column = new Column(dice.pick("c", "c", "c", "#c", "a,b", "é") + i, dice.scalarType());
            columns.add(column);
            values(dice, options, "column." + column.name() + ".", 10);
        }
        values(dice, options, "", 5);
        dice.maybe(2, options, "encoding", ENCODINGS);
        dice.maybe(4, options, "header", "true");
        dice.maybe(5, options, "comment", "#", "-", " ", "x,", "\"");
        dice.maybe(12, options, "compression", "gzip", "zstd", "lz4", "snappy", "deflate");
        dice.maybe(20, options, "maxRecordSize", "40");
        return new Schema(columns);
    }

    private static void values(Dice dice, Map<String, String> options, String prefix, int rarity) {
        dice.maybe(rarity, options, prefix + "trim", "none", "left", "right", "both");
        dice.maybe(rarity, options, prefix + "nullValue", "\\N", "NA", "0", "-1", " ", "a,b", "\"", "é", "000000");
        dice.maybe(rarity, options, prefix + "impliedDecimals", "true");
        dice.maybe(rarity, options, prefix + "sign", "overpunch");
        dice.maybe(rarity, options, prefix + "decimalSeparator", ",", "·");
        dice.maybe(rarity, options, prefix + "groupingSeparator", ",", " ", "'", "\u00A0");
        dice.maybe(
                rarity,
                options,
                prefix + "dateFormat",
                "yyyyMMdd",
                "ddMMyy",
                "d MMM yyyy",
                "yyyyDDD",
                "M/d/yy",
                "yyyy-MM",
                "yyyy年MM月dd日");
        dice.maybe(
                rarity,
                options,
                prefix + "timestampFormat",
                "yyyyMMddHHmmss",
                "dd/MM/yy HH:mm",
                "yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
                "yyyy-MM-dd-HH.mm.ss.SSSSSS",
                "M/d/yyyy h:mm a",
                "yyyy-MM-dd HH:mm:ss z");
        dice.maybe(rarity, options, prefix + "timeZone", "UTC", "Europe/Oslo", "+05:30");
        dice.maybe(rarity, options, prefix + "baseYear", "1940", "2000");
    }

    private static void lines(Dice dice, Map<String, String> options) {
        dice.maybe(2, options, "lineSep", "\n", "\r\n", "\r", "!@!", "||", "|\n", "\n\n", "'", "a\u001A", "xyx");
    }

    private static void prefix(Dice dice, Map<String, String> options) {
        options.put("recordPrefix", dice.pick("rdw", "bdw", "le:2:2", "be:0:1", "be:1:4:6:inclusive"));
    }

    private static Table table(Format format, Map<String, String> options, Schema schema) {
        return Table.define(new Options(format, options), schema, TrickleFileSystem.CONF, List::of);
    }
}
