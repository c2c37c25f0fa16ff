package param

import (
	"errors"
	"strconv"
	"strings"
)

// Normalize folds a key or value to lower case with no surrounding space. It
// also maps what a Chinese input method types to ASCII.
func Normalize(text string) string {
	return strings.ToLower(strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r >= '！' && r <= '～':
			return r - '！' + '!'
		case r == '。':
			return '.'
		case r == '−':
			return '-'
		case r == '\u00a0' || r == '\u202f' || r == '\u3000':
			return ' '
		}
		return r
	}, text)))
}

// Longer suffixes come first, since 百万 ends in 万.
var multipliers = []struct {
	suffix string
	factor float64
}{
	{"百万", 1e6}, {"千万", 1e7}, {"亿", 1e8}, {"万", 1e4}, {"萬", 1e4}, {"千", 1e3},
	{"k", 1e3}, {"w", 1e4}, {"m", 1e6}, {"x", 1}, {"×", 1},
}

// parseNumber reads normalized text such as "100,000", "1e5" or "10万". It
// refuses what could mean two things: "1,5", and "1.000" for a whole number.
func parseNumber(text string, whole bool) (float64, bool) {
	factor := 1.0
	for _, multiplier := range multipliers {
		if rest, found := strings.CutSuffix(text, multiplier.suffix); found {
			text, factor = strings.TrimSpace(rest), multiplier.factor
			break
		}
	}
	// The plus of "1e+5" arrives from a URL as a space.
	text = strings.Replace(text, "e ", "e", 1)
	integer, fraction, _ := strings.Cut(text, ".")
	if whole && factor == 1 && len(fraction) == 3 && onlyOf(fraction, digits) {
		return 0, false
	}
	if strings.ContainsAny(integer, separators) {
		ungrouped, regular := ungroup(integer)
		if !regular {
			return 0, false
		}
		text = ungrouped + text[len(integer):]
	}
	// ParseFloat would also take "nan", "inf" and hexadecimal.
	if !onlyOf(text, digits+".e+-") {
		return 0, false
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return 0, false
	}
	return number * factor, true
}

const (
	digits     = "0123456789"
	separators = ",_ '"
)

// ungroup removes separators that stand before groups of three digits, or of
// four as in Chinese.
func ungroup(text string) (string, bool) {
	groups := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) })
	if len(groups) < 2 || strings.TrimLeft(groups[0], "+-0") == "" {
		return "", false
	}
	for _, group := range groups[1:] {
		if len(group) != 3 && len(group) != 4 {
			return "", false
		}
	}
	return strings.Join(groups, ""), true
}

func onlyOf(text, allowed string) bool { return strings.Trim(text, allowed) == "" }
