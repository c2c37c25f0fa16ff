package structure

import (
	"fmt"
	"io/fs"
	"math"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const chineseEnding = ".zh-CN.md"

// contributorsPages are in English only, and may name source files. Every other page is for students or authors.
var contributorsPages = []string{"docs/adding-an-experiment.md", "docs/architecture.md", "docs/drivers.md", "docs/testing.md"}

var (
	snippet     = regexp.MustCompile("(?ms)^```.*?^```")
	heading     = regexp.MustCompile(`(?m)^(#+) (.*)`)
	codeSpan    = regexp.MustCompile("`[^`]+`")
	link        = regexp.MustCompile(`\]\(([^)]*)\)`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)
	// Chinese counts in ten thousands, so numbers are compared by value.
	number = regexp.MustCompile(`\b(\d+(?:,\d{3})*(?:\.\d+)?)( million| 万| 亿)?`)
	units  = map[string]float64{"": 1, " million": 1e6, " 万": 1e4, " 亿": 1e8}
	// These parts of a snippet are translated.
	translated = regexp.MustCompile(`(?m) (#|//) .*$|(title|alt)="[^"]*"|<p>.*</p>`)
	pathLike   = regexp.MustCompile(`[\w.-]*[./][\w./-]*\w`)
)

// manual reads every page, by its path from the project's root.
func manual(t *testing.T) map[string]string {
	t.Helper()
	project := os.DirFS(root)
	names, _ := fs.Glob(project, "docs/*.md")
	if len(names) == 0 {
		t.Fatal("no pages in docs")
	}
	pages := map[string]string{}
	for _, name := range append(names, "README.md", "README"+chineseEnding, "CHANGELOG.md", "CHANGELOG"+chineseEnding) {
		content, err := fs.ReadFile(project, name)
		if err != nil {
			t.Fatal(err)
		}
		pages[name] = string(content)
	}
	return pages
}

func twinOf(name string) string {
	if stem, isChinese := strings.CutSuffix(name, chineseEnding); isChinese {
		return stem + ".md"
	}
	return strings.TrimSuffix(name, ".md") + chineseEnding
}

// outline lists what a translation must keep, in order: headings, rows of tables and snippets.
func outline(page string) (parts []string) {
	snippets := snippet.FindAllString(page, -1)
	for line := range strings.Lines(snippet.ReplaceAllString(page, "```")) {
		switch {
		case strings.HasPrefix(line, "```"):
			parts, snippets = append(parts, translated.ReplaceAllString(snippets[0], "")), snippets[1:]
		case heading.MatchString(line):
			parts = append(parts, heading.FindStringSubmatch(line)[1])
		case strings.HasPrefix(line, "|"):
			var cells [][]string
			for cell := range strings.SplitSeq(strings.TrimSpace(line), "|") {
				cells = append(cells, factsIn(cell))
			}
			parts = append(parts, fmt.Sprint(cells[1:len(cells)-1]))
		}
	}
	return parts
}

// factsIn gives a text's code spans and numbers. They are sorted, because a translation may reorder them.
func factsIn(text string) []string {
	facts := codeSpan.FindAllString(text, -1)
	prose := link.ReplaceAllString(codeSpan.ReplaceAllString(text, " "), " ")
	for _, match := range number.FindAllStringSubmatch(prose, -1) {
		value, _ := strconv.ParseFloat(strings.ReplaceAll(match[1], ",", ""), 64)
		facts = append(facts, strconv.FormatFloat(math.Round(value*units[match[2]]*1e6)/1e6, 'f', -1, 64))
	}
	slices.Sort(facts)
	return slices.Compact(facts)
}

func TestTwinPagesAreInStep(t *testing.T) {
	pages := manual(t)
	for name, page := range pages {
		if slices.Contains(contributorsPages, name) {
			continue
		}
		twin, found := pages[twinOf(name)]
		if !found || !strings.Contains(page, "]("+path.Base(twinOf(name))+")") {
			t.Errorf("%s needs a twin, %s, and a link to it", name, twinOf(name))
			continue
		}
		if strings.HasSuffix(name, chineseEnding) {
			continue
		}
		english, chinese := append(outline(page), "the end"), append(outline(twin), "the end")
		for index := range min(len(english), len(chinese)) {
			if english[index] != chinese[index] {
				t.Errorf("%s has\n%s\nwhere its twin has\n%s", name, english[index], chinese[index])
				break
			}
		}
	}
}

func TestAnOutlineChangesOnlyWithTheFacts(t *testing.T) {
	const page = "## Limits\n| `count` | up to 2.5 million, or 100,000 |\n```sh\nmake run # serves\n```\n"
	const twin = "## 上限\n| `count` | 10 万，或最多 250 万 |\n```sh\nmake run # 启动\n```\n"
	if !slices.Equal(outline(page), outline(twin)) {
		t.Errorf("%q differs from %q", outline(page), outline(twin))
	}
	for from, to := range map[string]string{"## ": "### ", "`count`": "`size`", "250": "25", "，": " | ", "make run": "make dist"} {
		if slices.Equal(outline(page), outline(strings.Replace(twin, from, to, 1))) {
			t.Errorf("changing %q to %q passes", from, to)
		}
	}
}

// anchorsOf gives the anchors that GitHub makes for a page's headings.
func anchorsOf(page string) (anchors []string) {
	for _, match := range heading.FindAllStringSubmatch(snippet.ReplaceAllString(page, ""), -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[2]), ""), " ", "-"))
	}
	return anchors
}

func TestLinksInTheManualResolve(t *testing.T) {
	pages := manual(t)
	for name, page := range pages {
		prose := codeSpan.ReplaceAllString(snippet.ReplaceAllString(page, ""), "")
		for _, match := range link.FindAllStringSubmatch(prose, -1) {
			if strings.Contains(match[1], "://") {
				continue
			}
			file, anchor, _ := strings.Cut(match[1], "#")
			target := name
			if file != "" {
				target = path.Join(path.Dir(name), file)
			}
			_, err := os.Stat(path.Join(root, target))
			_, hasTwin := pages[twinOf(target)]
			switch {
			case err != nil, anchor != "" && !slices.Contains(anchorsOf(pages[target]), anchor):
				t.Errorf("%s links to %s, which does not exist", name, match[1])
			case hasTwin && target != twinOf(name) && strings.HasSuffix(name, chineseEnding) != strings.HasSuffix(target, chineseEnding):
				t.Errorf("%s links to %s, which is in the other language", name, match[1])
			}
		}
	}
}

// namesSource reports whether a word is a path into the source, or the name of a Go, shader or test file.
// The examples and the files of dist/ go by their bare names, and are for readers.
func namesSource(word string) bool {
	folder, _, isPath := strings.Cut(strings.TrimPrefix(word, "../"), "/")
	return isPath && slices.Contains([]string{"internal", "web", "webgl", "scene", "shaders", "test", ".ci", ".github"}, folder) ||
		slices.Contains([]string{".go", ".vert", ".frag", ".glsl", ".wgsl"}, path.Ext(word)) || strings.HasSuffix(word, ".spec.js")
}

func TestReadersPagesNameNoSourceFile(t *testing.T) {
	for name, page := range manual(t) {
		for _, word := range pathLike.FindAllString(page, -1) {
			if namesSource(word) && !slices.Contains(contributorsPages, name) {
				t.Errorf("%s names %s", name, word)
			}
		}
	}
}

func TestASourceFileIsRecognised(t *testing.T) {
	for text, want := range map[string]bool{
		"See `guard.go`.": true, "in web/ui/editor.js": true, "`plan.wgsl`": true, "forest.spec.js": true, "[it](../web/page.js)": true,
		"`asteroids.cpp`": false, "`dist/examples/`": false, "instancing-lab.js": false, "three.js": false,
	} {
		if slices.ContainsFunc(pathLike.FindAllString(text, -1), namesSource) != want {
			t.Errorf("%s: want %v", text, want)
		}
	}
}
