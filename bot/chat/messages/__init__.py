"""What a message is made of, which all of the chat shares."""
