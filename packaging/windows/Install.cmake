# What lies beside the two programs. The script `package` adds the libraries and the fonts.

install(FILES README.md CHANGELOG.md DESTINATION .)
install(DIRECTORY docs DESTINATION .)
install(FILES LICENSE DESTINATION licences RENAME sudokucam.txt)
install(FILES resources/desktop/credits DESTINATION licences RENAME handwriting.txt)
