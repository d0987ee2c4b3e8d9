-- Three kinds of file, queried where they lie: ./kerf sql -f examples/quickstart.sql
-- All the data is made up. kerf sql fills in this file's folder for scriptDir.

-- Fixed-width lines, with dates such as 20190314 and amounts in cents.
CREATE TEMPORARY VIEW accounts (id INT, name STRING, city STRING, opened DATE, balance DECIMAL(9,2))
USING fixedwidth
OPTIONS (path '${scriptDir}/data/accounts.txt', widths '6,20,10,8,9', dateFormat 'yyyyMMdd', impliedDecimals 'true');

SELECT * FROM accounts;

-- Records that end in !@!, with || between fields. One of them holds a line break.
CREATE TEMPORARY VIEW calls (account INT, started TIMESTAMP, seconds INT, topic STRING)
USING delimited
OPTIONS (path '${scriptDir}/data/calls.txt', sep '||', lineSep '!@!');

SELECT * FROM calls WHERE seconds > 300;

-- A folder of small files, one for each account. Each file is a row.
CREATE TEMPORARY VIEW note_files USING wholefile OPTIONS (path '${scriptDir}/data/notes');

CREATE TEMPORARY VIEW notes AS
SELECT CAST(regexp_extract(path, '([0-9]+)[.]txt$') AS INT) AS account,
       rtrim('\n', CAST(content AS STRING)) AS note
FROM note_files;

SELECT count(*) AS files, sum(length) AS bytes FROM note_files;

-- All three together.
SELECT a.name, a.balance, count(*) AS calls, sum(c.seconds) AS seconds, n.note
FROM accounts a
JOIN calls c ON c.account = a.id
JOIN notes n ON n.account = a.id
GROUP BY a.name, a.balance, n.note
ORDER BY seconds DESC;
