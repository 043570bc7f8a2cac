//! `text!`, which `engine::text` describes. It is a crate of its own because only a procedural macro can read the
//! names in a template.

use proc_macro::TokenStream;
use quote::quote;
use syn::punctuated::Punctuated;
use syn::{Error, Expr, Ident, Lit, LitStr, Token, parse_macro_input};

/// Like `format!`, but it gives a `Text`, in which a card or another `Text` keeps its meaning.
#[proc_macro]
pub fn text(input: TokenStream) -> TokenStream {
    let input = parse_macro_input!(input with Punctuated::<Expr, Token![,]>::parse_terminated);
    expand(input.into_iter()).unwrap_or_else(|error| error.into_compile_error().into())
}

fn expand(mut arguments: impl Iterator<Item = Expr>) -> syn::Result<TokenStream> {
    let first = arguments.next();
    let Some(Expr::Lit(syn::ExprLit { lit: Lit::Str(template), .. })) = &first else {
        return Err(Error::new_spanned(first, "text! starts with a template"));
    };
    let (whole, span) = (template.value(), template.span());
    let mut rest = whole.as_str();
    let mut steps = Vec::new();
    while let Some((words, after)) = rest.split_once('{') {
        let (hole, after) = after.split_once('}').ok_or_else(|| Error::new(span, "a hole is not closed"))?;
        let (name, format) = hole.split_once(':').unwrap_or((hole, ""));
        let value = match name {
            "" => arguments.next().ok_or_else(|| Error::new(span, "a hole has no argument"))?,
            name => Expr::Path(syn::ExprPath { attrs: Vec::new(), qself: None, path: Ident::new(name, span).into() }),
        };
        let filling = quote!((&::engine::text::Hole(&(#value))).filling());
        let filling = match format.split_at_checked(1).map(|(side, width)| (side, width.parse::<usize>())) {
            None => filling,
            Some(("<", Ok(width))) => quote!(#filling.left_in(#width)),
            Some((">", Ok(width))) => quote!(#filling.right_in(#width)),
            Some(_) => {
                let format = LitStr::new(&format!("{{:{format}}}"), span);
                quote!(::engine::text::Text::figure(format!(#format, #value)))
            }
        };
        steps.push(quote!(.then_authored(#words).then(#filling)));
        rest = after;
    }
    if let Some(spare) = arguments.next() {
        return Err(Error::new_spanned(spare, "this argument has no hole"));
    }
    let text = quote!({
        #[allow(unused_imports)]
        use ::engine::text::{PlainFilling as _, TypedFilling as _};
        let text = ::engine::text::Text::default() #(#steps)* .then_authored(#rest);
        text
    });
    Ok(text.into())
}
