-- Bank and mainframe files: ./kerf sql -f examples/mainframe.sql
-- All the data is made up.

-- A payment file with a header, batches and a trailer. Each payment gets its batch, and the
-- query fails unless the trailer's count and total agree with the payments.
CREATE TEMPORARY VIEW payments USING fixedwidth OPTIONS (
  path '${scriptDir}/data/payments.txt',
  layout '${scriptDir}/data/payments-layout.csv',
  recordTypeField 'kind', recordType 'P', parents 'B',
  trailerType 'T', trailerCount 'payments', trailerSum 'amount:total');

SELECT parent_b.purpose, parent_b.due, count(*) AS payments, sum(amount) AS total
FROM payments
GROUP BY parent_b.purpose, parent_b.due
ORDER BY due;

-- EBCDIC records of varying length, with packed numbers, read by their copybook.
CREATE TEMPORARY VIEW orders USING fixedwidth OPTIONS (
  path '${scriptDir}/data/orders.ebcdic',
  copybook '${scriptDir}/data/orders.cpy',
  recordPrefix 'rdw');

SELECT order_no, customer.company, sum(quantity * price) + adjustment AS total
FROM orders LATERAL VIEW inline(order_line) line
GROUP BY order_no, customer.company, adjustment
ORDER BY order_no;
