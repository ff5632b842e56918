struct packet { int length; short items[]; };
