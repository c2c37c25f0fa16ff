// Package glsl reads just enough of a shader, in any version of GLSL, to tell what decides
// gl_Position. It takes both branches of every #if, and never refuses a source.
package glsl

import "strings"

// Token is a word, a number or a sign, and the byte of the source where it starts.
type Token struct {
	Text string
	At   int
}

// End is the byte after it.
func (t Token) End() int { return t.At + len(t.Text) }

func isWordLetter(letter byte) bool {
	return letter == '_' || letter >= '0' && letter <= '9' || letter|0x20 >= 'a' && letter|0x20 <= 'z'
}

func isName(text string) bool { return text != "" && isWordLetter(text[0]) && text[0] > '9' }

// tokensOf leaves out comments and directives, but reads "#define A b" as "A = b;".
func tokensOf(source string) (tokens []Token) {
	upTo := func(at int, end string) int {
		if length := strings.Index(source[at:], end); length >= 0 {
			return at + length
		}
		return len(source)
	}
	// defining is the place among the tokens of the name that is being defined, or -1.
	defining := -1
	for at := 0; at < len(source); {
		rest, end := source[at:], at+1
		switch {
		case rest[0] == '\n' && defining >= 0:
			tokens, defining = append(tokens, Token{";", at}), -1
		case rest[0] <= ' ':
		case strings.HasPrefix(rest, "#define"):
			defining, end = len(tokens), at+len("#define")
		case rest[0] == '#' || strings.HasPrefix(rest, "//"):
			end = upTo(at, "\n")
		case strings.HasPrefix(rest, "/*"):
			end = upTo(at+2, "*/") + 2
		default:
			for isWordLetter(rest[0]) && end < len(source) && isWordLetter(source[end]) {
				end++
			}
			if len(rest) > 1 && rest[1] == '=' && strings.Contains("=!<>+-*/", rest[:1]) {
				end++
			}
			if tokens = append(tokens, Token{source[at:end], at}); defining == len(tokens)-1 {
				tokens = append(tokens, Token{"=", end})
			}
		}
		at = end
	}
	return tokens
}

// statement has no ending sign.
type statement []Token

func (s statement) text(at int) string {
	if at < 0 || at >= len(s) {
		return ""
	}
	return s[at].Text
}

// partner finds the bracket that belongs to the one at a place, or else that end of the statement.
func (s statement) partner(at int) int {
	step := 1
	if s.text(at) == ")" || s.text(at) == "]" {
		step = -1
	}
	for depth := 0; at >= 0 && at < len(s); at += step {
		switch s[at].Text {
		case "(", "[":
			depth++
		case ")", "]":
			depth--
		}
		if depth == 0 {
			break
		}
	}
	return at
}

func isAssignment(text string) bool {
	return text == "=" || len(text) == 2 && text[1] == '=' && strings.Contains("+-*/", text[:1])
}
