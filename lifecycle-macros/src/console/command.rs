//! `#[console_command] fn name(stage: &mut Stage, count: u32) { .. }`

use super::{CRATE, DeclaringCrate, check_name, type_argument};
use crate::docs::Docs;
use crate::errors::Errors;
use crate::options::Key;
use crate::tokens::{format_tokens, generated, generated_at, outer_name, without_parentheses};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{FnArg, ItemFn, Pat, PatType, Type};

const NAME: Key = Key::once("name = \"ai.freeze\"");
const MODE: Key = Key::once("mode = \"editor\"");

/// One parameter that is filled from the line.
struct Parameter {
    name: String,
    /// As it is written.
    declared: Type,
    /// Without `Option` or `Vec` around it.
    element: Type,
    optional: bool,
    repeated: bool,
    rest: bool,
}

pub(crate) fn command(options: TokenStream, item: TokenStream, errors: &mut Errors) -> TokenStream {
    let Ok(mut function) = syn::parse2::<ItemFn>(item.clone()) else {
        let first = item.clone().into_iter().next();
        errors.add(first, "`#[console_command]` goes on a function");
        return item;
    };
    let (declaring_crate, options) =
        DeclaringCrate::with_options("console_command", options, &[NAME, MODE, CRATE], errors);
    let built_in = declaring_crate.built_in;
    let p = &declaring_crate.private;
    let name = options.get(NAME).and_then(|entry| entry.string(errors));
    name.iter()
        .for_each(|name| check_name(&name.value(), name, errors));
    let name = name.map_or_else(|| function.sig.ident.unraw().to_string(), |it| it.value());
    let mode = match options.get(MODE).and_then(|entry| entry.string(errors)) {
        Some(mode) => quote!(::core::option::Option::Some(#mode)),
        None => quote!(::core::option::Option::None),
    };
    let Some((target, parameters)) = read_signature(&mut function, errors) else {
        return function.into_token_stream();
    };

    let docs = Docs::of(&function.attrs);
    let body = body(p, &function, target.as_ref(), &parameters);
    let parameters = parameters.iter().map(|parameter| {
        let Parameter { name, optional, .. } = parameter;
        let type_name = if is_str(&parameter.element) {
            "String".to_owned()
        } else {
            format_tokens(&parameter.element)
        };
        let optional = *optional || parameter.repeated;
        let open_ended = parameter.rest || parameter.repeated;
        quote!(#p::command_parameter(#name, #type_name, #optional, #open_ended))
    });
    let value = quote! {
        #p::console_command(
            #name,
            #docs,
            #mode,
            (::core::file!(), ::core::line!()),
            #built_in,
            &[#(#parameters),*],
            #body,
        )
    };
    let registration = declaring_crate.register(
        &quote!(CONSOLE_COMMANDS),
        &quote!(#p::ConsoleCommand),
        &value,
    );
    quote!(#function #registration)
}

/// What the command acts on, and its other parameters. Takes the `#[rest]` attributes off.
fn read_signature(
    function: &mut ItemFn,
    errors: &mut Errors,
) -> Option<(Option<Type>, Vec<Parameter>)> {
    let signature = &mut function.sig;
    let mut mistakes = Vec::<(TokenStream, String)>::new();
    let mut refuse =
        |at: &dyn ToTokens, why: &str| mistakes.push((at.to_token_stream(), why.to_owned()));
    if let Some(keyword) = &signature.asyncness {
        refuse(
            keyword,
            "a command runs within one frame, so it cannot be `async`",
        );
    }
    if signature.generics.type_params().count() + signature.generics.const_params().count() > 0 {
        refuse(
            &signature.generics,
            "a command cannot be generic; name the types of its arguments",
        );
    }
    let mut target = None;
    let mut parameters = Vec::<Parameter>::new();
    for (position, input) in signature.inputs.iter_mut().enumerate() {
        let FnArg::Typed(input) = input else {
            refuse(
                input,
                "a command is a free function; take `&mut Stage`, and find the actor in it",
            );
            continue;
        };
        let parameter = Parameter::of(input);
        match (without_parentheses(&input.ty), parameters.last()) {
            (Type::Reference(reference), _) if position == 0 && !is_str(&input.ty) => {
                target = Some((*reference.elem).clone());
                continue;
            }
            (Type::Reference(_), _) if !is_str(&input.ty) => refuse(
                &input.ty,
                "only the first parameter can be the stage, world or engine; an argument is `&str` or an owned type",
            ),
            (_, Some(last)) if last.rest || last.repeated => {
                refuse(
                    input,
                    &format!(
                        "`{}` takes the rest of the line, so it must come last",
                        last.name
                    ),
                );
            }
            (_, Some(last)) if last.optional && !parameter.optional && !parameter.repeated => {
                refuse(
                    input,
                    &format!(
                        "`{}` is optional, so all after it must be an `Option` too",
                        last.name
                    ),
                );
            }
            _ if parameter.rest && parameter.repeated => {
                refuse(
                    &input.ty,
                    "a `Vec` takes all remaining words already; remove `#[rest]`",
                );
            }
            _ => {}
        }
        parameters.push(parameter);
    }
    let is_valid = mistakes.is_empty();
    mistakes
        .into_iter()
        .for_each(|(at, why)| errors.add(at, why));
    is_valid.then_some((target, parameters))
}

impl Parameter {
    fn of(input: &mut PatType) -> Self {
        let count = input.attrs.len();
        input.attrs.retain(|attr| !attr.path().is_ident("rest"));
        let optional = type_argument(&input.ty, "Option");
        let repeated = type_argument(&input.ty, "Vec");
        let name = match &*input.pat {
            Pat::Ident(pattern) => pattern.ident.unraw().to_string(),
            _ => "value".to_owned(),
        };
        Self {
            name: name.trim_start_matches('_').to_owned(),
            declared: (*input.ty).clone(),
            element: optional.or(repeated).unwrap_or(&input.ty).clone(),
            optional: optional.is_some(),
            repeated: repeated.is_some(),
            rest: input.attrs.len() < count,
        }
    }
}

fn is_str(ty: &Type) -> bool {
    matches!(without_parentheses(ty), Type::Reference(it) if outer_name(&it.elem).is_some_and(|name| name == "str"))
}

/// A closure that reads every argument, and only then calls the function.
fn body(
    p: &TokenStream,
    function: &ItemFn,
    target: Option<&Type>,
    parameters: &[Parameter],
) -> TokenStream {
    let local = |name: &str| Ident::new(name, Span::mixed_site());
    let call = local("__call");
    let acted_on = local("__target");
    let mut reads = Vec::new();
    let mut arguments = Vec::new();
    for (index, parameter) in parameters.iter().enumerate() {
        let value = local(&format!("__argument{index}"));
        let at = generated_at(parameter.declared.span());
        let borrows = is_str(&parameter.element);
        let ty = if borrows {
            quote!(::std::string::String)
        } else {
            parameter.element.to_token_stream()
        };
        let (method, borrowed) = match parameter {
            Parameter { repeated: true, .. } => ("repeated", quote!(#p::borrow_all(&#value))),
            Parameter { optional: true, .. } => ("optional", quote!(#value.as_deref())),
            _ => ("required", quote!(&#value)),
        };
        let method = format_ident!("{method}", span = at);
        let rest = parameter.rest;
        let rest = (!parameter.repeated).then_some(rest);
        reads.push(quote_spanned!(at=> let #value = #call.#method::<#ty>(#rest)?;));
        arguments.push(if borrows {
            borrowed
        } else {
            value.into_token_stream()
        });
    }
    let ident = generated(&function.sig.ident);
    let at_output = generated_at(function.sig.output.span());
    let (ty, first) = match target {
        Some(ty) => (ty.to_token_stream(), Some(quote!(#acted_on,))),
        None => (quote!(()), None),
    };
    let run =
        quote_spanned!(at_output=> #p::CommandOutput::into_output(#ident(#first #(#arguments),*)));
    let run = quote_spanned!(generated_at(ty.span())=> #call.run::<#ty>(|#acted_on| #run));
    quote!(|#call| { #(#reads)* #run })
}
