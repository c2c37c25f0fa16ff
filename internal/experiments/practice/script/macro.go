package script

// A macro is replaced token by token, as a compiler does it. So "#define N 2 + 2" makes N * 2 a 6.
type macro struct {
	parameters, body []*token
	isFunction       bool
	// isOpen is set while it is being replaced, when its own name is left alone.
	isOpen bool
}

// checkMacros are what tutorials put round a call to check it for errors. Each stands for the call alone.
const checkMacros = "GLCall GLCALL GL_CALL glCall GL_CHECK GLCheck glCheck"

type preprocessor struct {
	parser
	macros map[string]*macro
	spent  int
}

func preprocess(tokens []*token) []*token {
	p := &preprocessor{parser: parser{last: &token{}}, macros: map[string]*macro{}}
	for _, word := range tokens {
		if word.isAny(checkMacros) {
			p.macros[word.text] = &macro{parameters: []*token{word}, body: []*token{word}, isFunction: true}
		}
	}
	return p.expand(tokens)
}

func (p *preprocessor) expand(tokens []*token) (expanded []*token) {
	defer p.leave(p.nest())
	for len(tokens) > 0 {
		word, taken := tokens[0], 1
		if p.spent++; p.spent > MostSteps {
			failAt(word.line, "tooDeep")
		}
		found := p.macros[word.text]
		switch {
		case word.is("#") && word.startsRow:
			for taken < len(tokens) && !tokens[taken].startsRow {
				taken++
			}
			p.directive(parser{tokens: tokens[1:taken], last: &token{line: word.line}})
		case found == nil || found.isOpen || word.kind != nameToken || found.isFunction && (len(tokens) < 2 || !tokens[1].is("(")):
			expanded = append(expanded, word)
		default:
			var args [][]*token
			if found.isFunction {
				args, taken = argumentsOf(tokens)
			}
			replaced := p.substitute(found, args, word)
			found.isOpen = true
			expanded = append(expanded, p.expand(replaced)...)
			found.isOpen = false
		}
		tokens = tokens[taken:]
	}
	return expanded
}

func (p *preprocessor) directive(row parser) {
	switch word := row.next(); {
	case word.is("define"):
		made := &macro{}
		p.macros[row.name()] = made
		if made.isFunction = row.peek(0).touches && row.accept("("); made.isFunction {
			for ; !row.accept(")"); row.accept(",") {
				made.parameters = append(made.parameters, row.peek(0))
				row.name()
			}
		}
		made.body = row.tokens[row.at:]
	case !word.is("pragma"):
		unsupportedAt(word.line, "#"+word.text)
	}
}

// argumentsOf takes a macro's name and what follows it, and says how many tokens the call has.
func argumentsOf(tokens []*token) (args [][]*token, taken int) {
	for index, from, depth := 2, 2, 0; index < len(tokens); index++ {
		switch word := tokens[index]; {
		case word.is("("):
			depth++
		case word.isAny(", )") && depth == 0:
			if index > from || len(args) > 0 || word.is(",") {
				args, from = append(args, tokens[from:index]), index+1
			}
			if word.is(")") {
				return args, index + 1
			}
		case word.is(")"):
			depth--
		}
	}
	failAt(tokens[0].line, "unclosed", "wanted", ")")
	return nil, 0
}

func (p *preprocessor) substitute(found *macro, args [][]*token, name *token) (replaced []*token) {
	if len(args) != len(found.parameters) {
		failAt(name.line, "arguments", "name", brief(name.text), "wanted", len(found.parameters), "found", len(args))
	}
	for at := 0; at < len(found.body); at++ {
		word := *found.body[at]
		word.line, word.startsRow = name.line, false
		part := []*token{&word}
		for index, parameter := range found.parameters {
			if word.is(parameter.text) {
				part = p.expand(args[index])
			}
		}
		// "#call" is the call's text, which is only ever printed.
		if word.is("#") && at+1 < len(found.body) && found.body[at+1].kind == nameToken {
			word.kind = textToken
			at++
		}
		p.spent += len(part)
		replaced = append(replaced, part...)
	}
	return replaced
}
