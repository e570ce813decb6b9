/* A small part, which fits inside QEMU's MPS2 boards. Put your own chip's figures here. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 32K
  RAM   : ORIGIN = 0x20000000, LENGTH = 4K
}
