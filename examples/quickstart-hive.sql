-- The quick start in Hive: ./kerf sql --engine hive -f examples/quickstart-hive.sql
-- On your own server, begin with ADD JAR. A table's LOCATION is a folder, so pathGlobFilter picks a file in it.

CREATE EXTERNAL TABLE accounts (id INT, name STRING, city STRING, opened DATE, balance DECIMAL(9,2))
ROW FORMAT SERDE 'io.kerf.hive.FixedWidthSerDe'
WITH SERDEPROPERTIES (
  'kerf.widths'='6,20,10,8,9', 'kerf.dateFormat'='yyyyMMdd', 'kerf.impliedDecimals'='true',
  'kerf.pathGlobFilter'='accounts.txt')
STORED AS INPUTFORMAT 'io.kerf.hive.FixedWidthInputFormat' OUTPUTFORMAT 'io.kerf.hive.KerfOutputFormat'
LOCATION 'file:${scriptDir}/data';

SELECT * FROM accounts;

CREATE EXTERNAL TABLE calls (account INT, started TIMESTAMP, seconds INT, topic STRING)
ROW FORMAT SERDE 'io.kerf.hive.DelimitedSerDe'
WITH SERDEPROPERTIES ('kerf.sep'='||', 'kerf.lineSep'='!@!', 'kerf.pathGlobFilter'='calls.txt')
STORED AS INPUTFORMAT 'io.kerf.hive.DelimitedInputFormat' OUTPUTFORMAT 'io.kerf.hive.KerfOutputFormat'
LOCATION 'file:${scriptDir}/data';

SELECT * FROM calls WHERE seconds > 300;

-- Kerf supplies the columns of this one.
CREATE EXTERNAL TABLE note_files
ROW FORMAT SERDE 'io.kerf.hive.WholeFileSerDe'
STORED AS INPUTFORMAT 'io.kerf.hive.WholeFileInputFormat' OUTPUTFORMAT 'io.kerf.hive.KerfOutputFormat'
LOCATION 'file:${scriptDir}/data/notes';

CREATE VIEW notes AS
SELECT CAST(regexp_extract(path, '([0-9]+)[.]txt$', 1) AS INT) AS account,
       replace(decode(content, 'UTF-8'), '\n', '') AS note
FROM note_files;

SELECT count(*) AS files, sum(length) AS bytes FROM note_files;

SELECT a.name, a.balance, count(*) AS calls, sum(c.seconds) AS seconds, n.note
FROM accounts a
JOIN calls c ON c.account = a.id
JOIN notes n ON n.account = a.id
GROUP BY a.name, a.balance, n.note
ORDER BY seconds DESC;
