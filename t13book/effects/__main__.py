from t13book.effects.catalogue import page

print(page(), end="")
