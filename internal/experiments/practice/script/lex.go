package script

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	nameToken
	numberToken
	textToken
	markToken
)

type token struct {
	kind tokenKind
	text string
	line int
	// touches is set if no blank comes before it, and startsRow if it is the first of a line that continues no other.
	touches, startsRow bool
}

func (t *token) is(text string) bool { return t.text == text && t.kind != textToken }

// isAny takes words or marks with spaces between them.
func (t *token) isAny(texts string) bool { return t.kind != textToken && isAmong(t.text, texts) }

// Longer marks come before their own beginnings.
var marks = strings.Fields("=== !== <<= >>= ... :: -> => ++ -- << >> <= >= == != && || ^^ += -= *= /= %= |= &= ^= " +
	"+ - * / % = < > ! ~ & | ^ ? : ; , . ( ) [ ] { } #")

// lookalikes pairs what a Chinese keyboard or a word processor types with what was
// meant. The full-width forms of ASCII need no table.
const lookalikes = "。.、,【[】]《<》>“\"”\"‘'’'—-–-−-×*"

// labels stand above a block of code on a web page, and get copied with it.
const labels = "cpp c++ glsl js javascript"

func isLetter(r rune) bool {
	return r == '_' || r == '$' || r|0x20 >= 'a' && r|0x20 <= 'z' || r >= 0x4E00 && r <= 0x9FFF
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r == 0xFEFF || r == 0x2060 || r >= 0x200B && r <= 0x200F
}

// lex takes a text whose lines end in "\n", the first of them being number line.
func lex(rest string, line int) (tokens []*token) {
	for atStart, touches := true, false; rest != ""; {
		first, length := utf8.DecodeRuneInString(rest)
		next := &token{line: line, touches: touches, startsRow: atStart}
		switch {
		case isBlank(first):
		case first == '\\' && strings.TrimFunc(firstLine(rest[1:]), isBlank) == "":
			length = min(len(firstLine(rest))+1, len(rest))
		case atStart && isLabel(rest), strings.HasPrefix(rest, "//"), strings.HasPrefix(rest, "#include"):
			length = len(firstLine(rest))
		case strings.HasPrefix(rest, "/*"):
			length = 2 + closing(rest[2:], "*/", line)
		case strings.HasPrefix(rest, `R"`) && strings.Contains(firstLine(rest), "("):
			tag, body, _ := strings.Cut(rest[2:], "(")
			length = len(tag) + 3 + closing(body, ")"+tag+`"`, line)
			next.kind, next.text = textToken, rest[len(tag)+3:length-len(tag)-2]
		case first == '`':
			length = 1 + closing(rest[1:], "`", line)
			next.kind, next.text = textToken, rest[1:length-1]
		case first == '"' || first == '\'':
			// What a backslash escapes cannot be the end.
			masked := strings.ReplaceAll(strings.ReplaceAll(firstLine(rest[1:]), `\\`, "  "), `\`+rest[:1], "  ")
			length = 1 + closing(masked, rest[:1], line)
			next.kind, next.text = textToken, unescaped(rest[1:length-1])
		case isDigit(first) || first == '.' && len(rest) > 1 && isDigit(rune(rest[1])):
			length = numberLength(rest)
			next.kind, next.text = numberToken, rest[:length]
		case isLetter(first):
			length = len(rest) - len(strings.TrimLeftFunc(rest, func(r rune) bool { return isLetter(r) || isDigit(r) }))
			next.kind, next.text = nameToken, rest[:length]
		default:
			next.kind, next.text = markToken, markAt(rest, first, line)
			length = len(next.text)
		}
		if last := len(tokens) - 1; next.kind == textToken && last >= 0 && tokens[last].kind == textToken {
			tokens[last].text += next.text
		} else if next.kind != endToken {
			tokens = append(tokens, next)
		}
		atStart, touches = first == '\n' || atStart && isBlank(first), next.kind != endToken
		line += strings.Count(rest[:length], "\n")
		rest = rest[length:]
	}
	return tokens
}

// unescaped knows the escapes that the text of a shader has. Tutorials end one with a needless \0.
func unescaped(text string) string {
	for _, escape := range [][2]string{{`\n`, "\n"}, {`\t`, "\t"}, {`\r`, ""}, {`\0`, ""}} {
		text = strings.ReplaceAll(text, escape[0], escape[1])
	}
	return text
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

func isLabel(rest string) bool {
	return strings.HasPrefix(rest, "```") || isAmong(strings.TrimSpace(firstLine(rest)), labels)
}

// closing is the length of the text up to and including its end.
func closing(text, end string, line int) int {
	index := strings.Index(text, end)
	if index < 0 {
		failAt(line, "unclosed", "wanted", brief(end))
	}
	return index + len(end)
}

func numberLength(text string) int {
	for index, r := range text {
		exponent := index > 0 && (r == '-' || r == '+') && text[index-1]|0x20 == 'e' && !isHex(text)
		if r >= utf8.RuneSelf || !isLetter(r) && !isDigit(r) && r != '.' && r != '\'' && !exponent {
			return index
		}
	}
	return len(text)
}

func isHex(number string) bool { return len(number) > 1 && number[0] == '0' && number[1]|0x20 == 'x' }

func markAt(rest string, first rune, line int) string {
	for _, mark := range marks {
		if strings.HasPrefix(rest, mark) {
			return mark
		}
	}
	if first >= '！' && first <= '～' {
		failAt(line, "fullWidth", "found", string(first), "wanted", string(first-'！'+'!'))
	}
	if _, after, found := strings.Cut(lookalikes, string(first)); found && first >= utf8.RuneSelf {
		failAt(line, "fullWidth", "found", string(first), "wanted", after[:1])
	}
	failAt(line, "unreadable", "found", string(first))
	return ""
}
