package obj

import "strings"

// isSpace counts control characters too: old tools pad files with NUL or end
// them with Ctrl-Z.
func isSpace(character byte) bool {
	return character <= ' '
}

func isDigit(character byte) bool {
	return character-'0' <= 9 // wraps round below '0'
}

func trim(text string) string {
	for text != "" && isSpace(text[0]) {
		text = text[1:]
	}
	for text != "" && isSpace(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

// nextWord splits off the first word, which is "" at the end of the text.
func nextWord(text string) (word, rest string) {
	start := 0
	for start < len(text) && isSpace(text[start]) {
		start++
	}
	end := start
	for end < len(text) && !isSpace(text[end]) {
		end++
	}
	return text[start:end], text[end:]
}

// nextValue is nextWord for statements of numbers, which a # ends. Microsoft's
// C library prints NaN as "1.#QNAN", and that must not be read as 1.
func nextValue(text string) (word, rest string) {
	word, rest = nextWord(text)
	for index := range len(word) {
		if word[index] == '#' && (index == 0 || word[index-1] != '.') {
			return word[:index], ""
		}
	}
	return word, rest
}

// cutComment cuts text at the first # that starts a word and that isComment,
// given the text on either side, agrees to.
func cutComment(text string, isComment func(before, after string) bool) string {
	for index := range len(text) {
		if text[index] == '#' && (index == 0 || isSpace(text[index-1])) {
			if before := trim(text[:index]); isComment(before, text[index+1:]) {
				return before
			}
		}
	}
	return trim(text)
}

// materialName keeps a # that has a word attached, as in "Material #25".
func materialName(text string) string {
	return cutComment(trim(text), func(_, after string) bool {
		return after == "" || isSpace(after[0])
	})
}

// looseKey matches materials whose exact names do not: it ignores case, and
// takes "#word" for a comment after all, though never "#25".
func looseKey(name string) string {
	return strings.ToLower(cutComment(name, func(before, after string) bool {
		return before != "" && (after == "" || !isDigit(after[0]))
	}))
}
