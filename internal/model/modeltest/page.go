// Package modeltest plays the browser's part in an import, for tests.
package modeltest

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"image"
	"image/draw"
	_ "image/png" // the one format that fixtures use
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"instancinglab/internal/model"
	"instancinglab/scene"
)

// File is a file and its content.
type File struct{ Name, Content string }

// Page has files, and counts what is asked of it.
type Page struct {
	Files []File
	// Site has the files that can be downloaded, by path.
	Site map[string]string
	Up   string
	// PieceBytes gives the length of each piece of text, if it is not nil.
	PieceBytes func() int

	// Requests are all that were made.
	Requests []model.Request
	// LookUps counts the values taken from JSON.
	LookUps int

	unread map[int]string
}

// Result is how an import ended.
type Result struct {
	*scene.Model
	Warnings []model.Problem
	Problem  *model.Problem
}

// Import answers every request of an import.
func (p *Page) Import(readers model.Readers) Result {
	if p.Up == "" {
		p.Up = "y"
	}
	p.unread = map[int]string{}
	running := model.NewImport(readers, model.Options{Up: p.Up, Encoding: "utf-8"})
	defer running.Close()
	for answer := (model.Delivery{}); ; {
		request := running.Next(answer)
		p.Requests = append(p.Requests, request)
		switch {
		case request.Problem != nil:
			return Result{Problem: request.Problem}
		case request.Imported != nil:
			return Result{Model: running.Model, Warnings: request.Imported.Warnings}
		}
		answer = p.answer(request)
	}
}

func (p *Page) answer(request model.Request) (answer model.Delivery) {
	span, known := request.Span, len(p.Files)
	content := func() []byte { return []byte(p.Files[span.File].Content[span.Offset:][:span.Length]) }
	switch request.Need {
	case model.NeedListing:
		known = 0
	case model.NeedFiles:
		p.download(request.Paths)
	case model.NeedBytes:
		answer.Bytes = content()
	case model.NeedText:
		answer.Text = p.nextPiece(span.File)
	case model.NeedJSON:
		answer.Document, answer.Text = p.parse(content())
	case model.NeedImage:
		answer.Image = decode(content())
	}
	for _, file := range p.Files[known:] {
		answer.Files = append(answer.Files, model.File{Name: file.Name, Size: len(file.Content)})
	}
	return answer
}

func (p *Page) download(wanted [][]string) {
	for _, paths := range wanted {
		if at := slices.IndexFunc(paths, func(path string) bool { return p.Site[path] != "" }); at >= 0 {
			if file := (File{paths[at], p.Site[paths[at]]}); !slices.Contains(p.Files, file) {
				p.Files = append(p.Files, file)
			}
		}
	}
}

func (p *Page) nextPiece(file int) string {
	text, begun := p.unread[file]
	if !begun {
		text = p.Files[file].Content
		if data, isUTF16 := bytes.CutPrefix([]byte(text[:min(len(text), 1<<16)]), []byte("\xFE\xFF")); isUTF16 {
			var units []uint16
			for ; len(data) > 1; data = data[2:] {
				units = append(units, binary.BigEndian.Uint16(data))
			}
			text = string(utf16.Decode(units))
		}
	}
	length := 128 << 10
	if p.PieceBytes != nil {
		length = p.PieceBytes()
	}
	length = min(length, len(text))
	p.unread[file] = text[length:]
	return text[:length]
}

func (p *Page) parse(text []byte) (document model.JSON, fault string) {
	var root map[string]any
	if err := json.Unmarshal(text, &root); err != nil {
		return nil, "syntax"
	}
	for _, name := range []string{"buffers", "images"} {
		list, _ := root[name].([]any)
		for _, entry := range list {
			object, _ := entry.(map[string]any)
			if uri, _ := object["uri"].(string); model.IsEmbedded(uri) {
				_, encoded, _ := strings.Cut(uri, ",")
				data, _ := base64.StdEncoding.DecodeString(encoded)
				embedded := File{"data:" + strconv.Itoa(len(p.Files)), string(data)}
				object["uri"], p.Files = embedded.Name, append(p.Files, embedded)
			}
		}
	}
	return parsed{p, root}, ""
}

// parsed is a model.JSON.
type parsed struct {
	page  *Page
	value any
}

func (j parsed) wrap(value any) any {
	j.page.LookUps++
	switch value.(type) {
	case map[string]any, []any:
		return parsed{j.page, value}
	}
	return value
}

func (j parsed) Member(name string) any {
	object, _ := j.value.(map[string]any)
	return j.wrap(object[name])
}

func (j parsed) Element(index int) any { return j.wrap(j.value.([]any)[index]) }

func (j parsed) Length() int {
	if list, is := j.value.([]any); is {
		return len(list)
	}
	return -1
}

// decode loses the colour of clear texels, as a canvas does.
func decode(data []byte) *scene.Image {
	if size, _, err := image.DecodeConfig(bytes.NewReader(data)); err != nil || max(size.Width, size.Height) > 2048 {
		return nil
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	premultiplied, plain := image.NewRGBA(decoded.Bounds()), image.NewNRGBA(decoded.Bounds())
	draw.Draw(premultiplied, plain.Rect, decoded, image.Point{}, draw.Src)
	draw.Draw(plain, plain.Rect, premultiplied, image.Point{}, draw.Src)
	return &scene.Image{Width: plain.Rect.Dx(), Height: plain.Rect.Dy(), Pixels: plain.Pix}
}
