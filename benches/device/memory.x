/* The board has more. With these, a program that needs over 1 MB in all fails to link or to run. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 768K
  RAM : ORIGIN = 0x20000000, LENGTH = 256K
}
