"""The strong computer. It weighs plans on a rough sketch of the field, and the real rules check the best."""
