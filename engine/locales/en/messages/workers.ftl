refused-workers-busy = I am too busy for that just now. Try again in a moment.
refused-still-working = I am still working on what you sent before. Try again when that is done.
refused-too-costly = That is too much work for me to judge. Try fewer or simpler rules.
bad-rules-too-costly = The rules in { $key } demand too many words at once for me to judge. Use fewer phrases or blanks.
