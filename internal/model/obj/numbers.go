package obj

import (
	"strconv"

	"instancinglab/internal/model"
)

// numbers are the first of a statement's: a position and a colour at most.
type numbers [6]float64

func (n *numbers) vector(first int) model.Vector {
	return model.Vector{X: n[first], Y: n[first+1], Z: n[first+2]}
}

// read takes a statement's numbers, and returns how many there are in all.
func (n *numbers) read(at model.Place, keyword, text string, least int) (count int, problem *model.Problem) {
	for ; text != ""; count++ {
		value, length := plainNumber(text)
		if length > 0 {
			text = text[length:]
		} else {
			var word string
			if word, text = nextValue(text); word == "" {
				break
			}
			var ok bool
			if value, ok = parseNumber(word); !ok {
				return count, at.Problem(model.NotANumber, word)
			}
		}
		if count < len(n) {
			n[count] = value
		}
	}
	if count < least {
		return count, at.Problem(model.TooFewNumbers, keyword)
	}
	return count, nil
}

func parseNumber(word string) (value float64, ok bool) {
	value, err := strconv.ParseFloat(word, 64)
	return value, err == nil && model.Fits(value)
}

var powersOfTen = [...]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15}

// plainNumber reads a space and a number such as -1.25 in one pass, and returns
// how many bytes they take. It returns 0 to leave anything else to parseNumber.
// Up to 15 digits both operands of its division are exact, so the two agree.
func plainNumber(text string) (value float64, length int) {
	if len(text) < 2 || text[0] != ' ' {
		return 0, 0
	}
	end, sign := 1, 1.0
	if text[end] == '-' {
		end, sign = 2, -1
	}
	start := end
	var whole int64
	for ; end < len(text) && isDigit(text[end]); end++ {
		whole = whole*10 + int64(text[end]-'0')
	}
	digits, decimals := end-start, 0
	if end < len(text) && text[end] == '.' {
		start = end + 1
		for end = start; end < len(text) && isDigit(text[end]); end++ {
			whole = whole*10 + int64(text[end]-'0')
		}
		decimals = end - start
	}
	if digits += decimals; digits == 0 || digits >= len(powersOfTen) || end < len(text) && !isSpace(text[end]) {
		return 0, 0
	}
	return sign * float64(whole) / powersOfTen[decimals], end
}
