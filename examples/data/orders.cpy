000100* A timber yard's order, with from one to five lines.             ORDERS
000200 01  ORDER-RECORD.                                                ORDERS
000300     05  ORDER-NO            PIC 9(6).                            ORDERS
000400     05  CUSTOMER.                                                ORDERS
000500         10  COMPANY         PIC X(20).                           ORDERS
000600         10  TERMS           PIC X.                               ORDERS
000700             88  PREPAID     VALUE 'P'.                           ORDERS
000800     05  FILLER              PIC X(2).                            ORDERS
000900     05  LINE-COUNT          PIC S9(4) COMP.                      ORDERS
001000     05  ORDER-LINE          OCCURS 1 TO 5 TIMES                  ORDERS
001100                             DEPENDING ON LINE-COUNT.             ORDERS
001200         10  PRODUCT         PIC X(10).                           ORDERS
001300         10  QUANTITY        PIC S9(5) COMP-3.                    ORDERS
001400         10  PRICE           PIC S9(5)V99 COMP-3.                 ORDERS
001500     05  ADJUSTMENT          PIC S9(5)V99.                        ORDERS
