struct header { unsigned kind : 3; int : 2; int delta : 9; _Bool last : 1; unsigned long sequence : 40; };
